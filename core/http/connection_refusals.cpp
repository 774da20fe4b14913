// The part of Connection that answers with errors, and reports who was refused.

#include "core/base/text.h"
#include "core/http/connection.h"
#include "core/http/connection_pool.h"
#include "core/http/response.h"
#include "core/http/router.h"
#include "core/http/status.h"

namespace regwatch::http {

void Connection::identify(const Head& head)
{
    constexpr size_t longestMethod = 16;
    constexpr size_t longestAddress = 64;
    token_ = &pool_.router().access().tokenOf(head);
    request_.append(head.method.substr(0, longestMethod)).append(1, ' ').append(plainPath(head.path));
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
    send(statusOf(error), jsonType, errorBody(hinted), own ? view(own->allow) : "");
}

void Connection::report(const Error& error, std::span<const std::string> names)
{
    QByteArray from = shownAddress(socket_.peer());
    // Anybody can send that header, so it never takes the place of the address.
    if (const QHostAddress original(toString(forwardedFor_));
        !original.isNull() && original.scopeId().isEmpty())
        from = shownAddress(original) + " via " + from;
    const Refused refused{{.from = from,
                           .by = token_->name,
                           .request = excerpt(request_).toUtf8(),
                           .status = statusOf(error),
                           .cause = error.cause(),
                           .name = error.registerName()},
                          *token_,
                          toBytes(std::string_view(request_).substr(request_.find(' ') + 1)),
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
