#pragma once

#include "core/http/token.h"

#include <QString>

#include <array>
#include <string_view>
#include <vector>

namespace regwatch::http {

/// The contents of a tokens file. Only digests are kept, and no message ever quotes the file.
class Tokens {
public:
    /// Throws an Error that names the file and line.
    explicit Tokens(const QString& path);

    /// The token in the value of an Authorization header: a Bearer token, or the password of Basic. Null if
    /// it is unknown.
    /// The time taken does not depend on how much of a token is right.
    const Token* find(std::string_view authorization) const;
    const std::vector<Token>& all() const { return tokens_; }

private:
    using Digest = std::array<uint64_t, 4>;
    static Digest digestOf(QByteArrayView token);

    std::vector<Digest> digests_;
    std::vector<Token> tokens_; ///< in the same order
};

} // namespace regwatch::http
