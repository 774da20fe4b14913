#include "core/protocol/heartbeat.h"
#include "core/protocol/refusals.h"
#include "core/server/body.h"
#include "core/server/device_body.h"
#include "core/server/routes.h"
#include "core/service/service.h"

#include <QRegularExpression>

namespace regwatch {
namespace {

/// The refusal as every viewer may see it, with the name of its register.
Refusal withoutSecrets(const http::Access& access, Refusal refusal, std::span<const std::string> names)
{
    if (refusal.name.isEmpty() && !names.empty())
        refusal.name = toBytes(names.front());
    refusal.name = access.hideTokens(refusal.name.left(2 * limits::nameBytes)); // it may be of any length
    // What follows a ping's name and is no result may be a token with a slip in it, which nothing recognises.
    static const QRegularExpression noResult(
        R"((/ping/[^/ ]*/)(?!(fail|-?\d{1,10}|<token>)?/?([ ;]|$))[^ ;]+)",
        QRegularExpression::CaseInsensitiveOption);
    refusal.request = QString::fromUtf8(refusal.request).replace(noResult, "\\1…").toUtf8();
    if (refusal.status == 404 || refusal.status == 405) // these quote the path
        refusal.cause.replace(noResult, "\\1…");
    return refusal;
}

} // namespace

void routes::getRefusals(Service& service, const http::Request& request, const http::Reply& reply)
{
    reply.send(200, http::jsonType, encodeRefusals(service.refusals().list(view(request.token.branch))));
}

void routes::recordRefusal(Service& service, const http::Access& access, const http::Refused& refused)
{
    // What was refused before it reached its handler has no names yet.
    const QByteArray pinged = heartbeatNameIn(view(refused.path));
    std::vector<std::string> found;
    if (!pinged.isEmpty())
        found = {pinged.toStdString()};
    else if (refused.names.empty())
        found = namesInDeviceBody(refused.body.substr(0, Body::smallBytes));
    const std::span<const std::string> names = refused.names.empty() ? found : refused.names;
    const Refusal shown = withoutSecrets(access, refused.refusal, names);
    if (!refused.isSecondReport)
        service.refusals().add(shown, refused.token.branch, names);

    static const QRegularExpression write("^(PUT|POST|GET) /+provider/?$");
    if (!pinged.isEmpty() || (!names.empty() && QString::fromUtf8(refused.refusal.request).contains(write)))
        service.refusals().noteOn(names, shown, refused.token.branch);
}

} // namespace regwatch
