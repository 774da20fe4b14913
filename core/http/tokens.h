#pragma once

#include "core/base/text.h"
#include "core/http/token.h"

#include <QString>

#include <array>
#include <map>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace regwatch::http {

/// The contents of a tokens file. Only digests are kept, and no message ever quotes the file.
class Tokens {
public:
    /// A shorter token, or start of one, may be a word that a register's name has too.
    static constexpr size_t longerThanWords = 12;

    /// Throws an Error that names the file and line.
    explicit Tokens(const QString& path);

    /// The token in the value of an Authorization header: a Bearer token, or the password of Basic. Null if
    /// it is unknown. The time taken depends neither on how much of a token is right, nor on their number.
    const Token* find(std::string_view authorization) const;
    const std::vector<Token>& all() const { return tokens_; }
    /// A sender's text with "<token>" in place of each token that was put there by mistake.
    QByteArray hide(const QByteArray& text, size_t shortest) const;

private:
    using Digest = std::array<char, 32>;
    /// With a secret seed, so the time of a search tells nothing of the digests either.
    struct DigestHash {
        size_t operator()(const Digest& digest) const { return hashText({digest.data(), digest.size()}); }
    };

    static Digest digestOf(QByteArrayView token);
    void learnToHide(const QString& secret);

    std::vector<Token> tokens_;
    std::unordered_map<Digest, size_t, DigestHash> places_; ///< in `tokens_`
    /// For hide(), which tries every place in a text and so needs a quicker hash than SHA-256. Longest first.
    std::map<size_t, std::unordered_set<size_t>, std::greater<>> hashesByLength_;
};

} // namespace regwatch::http
