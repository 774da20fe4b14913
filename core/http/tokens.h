#pragma once

#include "core/base/role.h"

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

    /// The role for the value of an Authorization header: a Bearer token, or the password of Basic.
    /// The time taken does not depend on how much of a token is right.
    std::optional<Role> roleFor(std::string_view authorization) const;

private:
    using Digest = std::array<uint64_t, 4>;
    static Digest digestOf(QByteArrayView token);

    std::vector<std::pair<Digest, Role>> entries_;
};

} // namespace regwatch::http
