#pragma once

#include "core/http/listen_address.h"
#include "core/http/tokens.h"

#include <QStringList>

#include <span>

namespace regwatch::http {

struct Head;

struct AccessOptions {
    QString listen;           ///< --listen as typed; empty for the default
    QString tokensFile;       ///< --tokens
    bool open = false;        ///< --open
    QStringList allowedHosts; ///< --allow-host

    bool operator==(const AccessOptions&) const = default;
};

/// Who may do what. docs/access.md gives the rules and their reasons.
class Access {
public:
    /// Throws an Error for a bad address, host or tokens file, or if others could connect and neither tokens
    /// nor open access was chosen.
    explicit Access(const AccessOptions& options);

    const ListenAddress& address() const { return address_; }
    /// Whether a connection may come from another machine.
    bool isExposed() const { return exposed_; }

    /// Throws a 403 for a request that a web page may have caused. Applies to every path.
    void checkSource(const Head& head) const;
    /// For a request whose URL alone writes: throws a 403 if a browser may have sent it without being told to
    /// by its user. No web page can know a token, but a browser adds the one that it remembers.
    static void checkIntent(const Head& head, bool hasTokenParameter);
    /// An empty token if the request has none that is known.
    const Token& tokenOf(const Head& head) const;
    std::span<const Token> tokens() const { return tokens_ ? tokens_->all() : std::span<const Token>(); }
    /// See Tokens::hide().
    QByteArray hideTokens(const QByteArray& text, size_t shortest = 0) const
    {
        return tokens_ ? tokens_->hide(text, shortest) : text;
    }
    /// The sender's role. Throws a 401 or 403 if it is less than `needed`.
    Role authorize(const Head& head, const Token& token, bool fromLoopback, Role needed) const;

    static inline const Token noToken;

private:
    bool acceptsHost(std::string_view host) const;
    Role authorizeByToken(const Head& head, Role granted, Role needed) const;

    ListenAddress address_;
    bool exposed_;
    bool open_;
    std::optional<Tokens> tokens_;
    QList<QByteArray> allowedHosts_;
    QByteArray listenName_; ///< the host of --listen, if it is a name
};

} // namespace regwatch::http
