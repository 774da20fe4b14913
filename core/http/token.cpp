#include "core/http/token.h"

#include "core/base/error.h"
#include "core/base/names.h"
#include "core/base/text.h"

namespace regwatch::http {

void Token::check(std::string_view registerName) const
{
    if (isInBranch(registerName, view(branch)))
        return;
    throw Error(Message::tr("\"%1\" is outside \"%2\", to which the token is confined")
                    .arg(excerpt(registerName), excerpt(view(branch))),
                Error::Kind::Denied)
        .withCause(Message::tr("a name is outside the token's prefix"))
        .about(registerName);
}

QByteArray Token::narrow(const QByteArray& wanted) const
{
    if (isInBranch(view(branch), view(wanted)))
        return branch;
    check(view(wanted));
    return wanted;
}

} // namespace regwatch::http
