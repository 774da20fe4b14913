// The part of Connection that answers with errors, and reports who was refused.

#include "core/base/text.h"
#include "core/http/access.h"
#include "core/http/connection.h"
#include "core/http/connection_pool.h"
#include "core/http/response.h"
#include "core/http/router.h"
#include "core/http/status.h"

#include <QRegularExpression>

namespace regwatch::http {
namespace {

/// A message may quote any part of a request. A word that was cut short goes too: it may be most of a token.
QString withoutTokens(const Access& access, const QString& message)
{
    static const QRegularExpression cutShort(R"([^\s"']+…)");
    if (access.tokens().empty())
        return message;
    return QString::fromUtf8(access.hideTokens(message.toUtf8())).replace(cutShort, "…");
}

} // namespace

void Connection::identify(const Head& head)
{
    constexpr size_t longestMethod = 16;
    constexpr size_t longestAddress = 64;
    token_ = &pool_.router().access().tokenOf(head);
    request_.append(head.method.size() > longestMethod ? "…" : head.method)
        .append(1, ' ')
        .append(plainPath(head.path));
    forwardedFor_ = head.forwardedFor.substr(0, longestAddress);
}

void Connection::send(const Error& error, std::span<const std::string> names)
{
    if (error.isCutShort()) {
        // The rest of the body would be taken for the next request.
        keepAlive_ = false;
        mustDrain_ = true;
    }
    const QString hint = Message::tr("%1; check Content-Length, which counts bytes and not characters");
    const Error hinted =
        error.isCutShort() ? error.reworded(hint.arg(error.message()), hint.arg(error.cause())) : error;
    try {
        report(error.isCutShort() ? hinted : error, names);
    } catch (const std::bad_alloc&) {
        lateBody_.reset(); // the reply matters more than the record of it
    }
    const auto* own = dynamic_cast<const StatusError*>(&error);
    const Error shown(withoutTokens(pool_.router().access(), hinted.message()));
    send(statusOf(error), jsonType, errorBody(shown), own ? view(own->allow) : "");
}

void Connection::report(const Error& error, std::span<const std::string> names)
{
    QByteArray from = shownAddress(socket_.peer());
    // Anybody can send that header, so it never takes the place of the address.
    if (const QHostAddress original(toString(forwardedFor_));
        !original.isNull() && original.scopeId().isEmpty())
        from = shownAddress(original) + " via " + from;
    const Access& access = pool_.router().access();
    const QByteArray request = access.hideTokens(toBytes(request_));
    const Refused refused{{.from = from,
                           .by = token_->name,
                           .request = excerpt(view(request)).toUtf8(),
                           .status = statusOf(error),
                           .cause = withoutTokens(access, error.cause()),
                           .name = error.registerName()},
                          *token_,
                          request.mid(request.indexOf(' ') + 1),
                          names,
                          body_};
    if (lateBody_)
        lateBody_->refused = refused;
    pool_.onRefusal(refused);
}

void Connection::collectLateBody(std::string_view bytes)
{
    lateBody_->text += bytes.substr(0, lateBody_->length - lateBody_->text.size());
    if (lateBody_->text.size() < lateBody_->length)
        return;
    const std::unique_ptr<LateBody> late = std::move(lateBody_);
    late->refused.body = late->text;
    late->refused.isSecondReport = true;
    pool_.onRefusal(late->refused);
}

} // namespace regwatch::http
