#pragma once

#include "core/base/role.h"

#include <QByteArray>

#include <string_view>

namespace regwatch::http {

/// What the tokens file says of one token. A sender without a token has an empty one.
struct Token {
    Role role = Role::Anyone;
    QByteArray name;
    QByteArray branch; ///< that it is confined to; see isInBranch()

    bool isConfined() const { return !branch.isEmpty(); }
    /// Throws a 403 unless the name is in its branch.
    void check(std::string_view registerName) const;
    /// The part of `wanted` that is in its branch. Throws a 403 if none is.
    QByteArray narrow(const QByteArray& wanted) const;

    bool operator==(const Token&) const = default;
};

} // namespace regwatch::http
