#include "app/cli/invocation.h"
#include "core/client/device_protocol.h"
#include "core/text/duration.h"
#include "core/text/typed_value.h"

namespace regwatch::cli {
namespace {

/// A provider may well send back 1.0 as 1, or an object's keys in another order.
bool meansTheSame(const client::Json& a, const client::Json& b)
{
    return a == b || (!a.toValue().isUndefined() && a.toValue() == b.toValue());
}

ExitCode requestAndConfirm(Invocation& call, const QString& name, const client::Json& wanted)
{
    const Duration timeout = call.duration("timeout", parseLength);
    client::encodeRegister(name, wanted); // bad usage is reported before anything is sent
    client::Connection& connection = call.connection(false);
    client::Consumer consumer(connection);
    consumer.consume(name);

    bool requested = false;
    bool accepted = false;
    std::function<void()> check;
    const auto request = [&] {
        if (!call.has("note"))
            return void(consumer.request(name, wanted));
        // Only an operator's request is an event, which a note needs.
        call.source().perform({.kind = Action::Kind::Request,
                               .names = {name.toUtf8()},
                               .value = wanted.text(),
                               .note = call.value("note").toUtf8()},
                              &consumer, call.orFail<qint64>([&](qint64) {
                                  accepted = true;
                                  check();
                              }));
    };
    check = [&] {
        const auto reading = consumer.reading(name);
        // Not before it is there: a request for a mistyped name should be left nowhere.
        if (reading && !std::exchange(requested, true))
            request();
        if (reading && accepted && meansTheSame(reading->value, wanted))
            call.finish(Success);
    };
    QObject::connect(&consumer, &client::Consumer::changed, &call, [&] { check(); });
    QObject::connect(&consumer, &client::Consumer::requestFinished, &call,
                     [&](const QString&, bool wasAccepted) {
                         accepted = wasAccepted;
                         if (!accepted)
                             call.fail(ServerFailure, connection.errorString());
                         check();
                     });
    QTimer::singleShot(
        std::chrono::ceil<std::chrono::milliseconds>(std::min<Duration>(timeout, 24h)), &consumer, [&] {
            const auto reading = consumer.reading(name);
            const QString waited = formatDuration(timeout);
            if (connection.state() != client::Connection::State::Connected) {
                call.fail(ServerFailure, Verb::tr("the server did not answer within %1").arg(waited));
            } else if (!reading) {
                call.fail(Negative, Verb::tr("%1 is absent; --force would create it").arg(shownName(name)));
            } else {
                call.fail(Negative, Verb::tr("the provider did not confirm within %1: %2 is %3")
                                        .arg(waited, shownName(name), excerpt(view(reading->value.text()))));
            }
        });
    return call.exec();
}

ExitCode runSet(Invocation& call)
{
    const QStringList words = call.arguments(2, 2);
    const QString& name = words.first();
    Action action{.names = {client::checkedName(name)},
                  .value = parseTypedValue(words.last()),
                  .note = call.value("note").toUtf8()};
    if (call.has("ttl") && (!call.has("force") || call.has("hold")))
        throw Error(Verb::tr("--ttl goes only with --force; the time to wait is --timeout"));
    if (!call.has("force") && !call.has("hold"))
        return requestAndConfirm(call, name, client::CheckedJson::from(view(action.value)));

    if (call.has("hold")) {
        action.kind = Action::Kind::Hold;
        action.length = call.duration("hold", parseLength);
    } else if (call.has("ttl")) {
        action.ttl = call.duration("ttl", parseTtl);
    }
    call.source().perform(action, &call, call.orFail<qint64>([&](qint64 count) {
        if (count == 0)
            call.fail(Negative, Verb::tr("%1 is absent").arg(shownName(name)));
        call.finish(Success);
    }));
    return call.exec();
}

} // namespace

Verb setVerb()
{
    const QString duration = Verb::tr("DURATION");
    return {
        .name = "set",
        .arguments = Verb::tr("NAME VALUE"),
        .summary = Verb::tr("Ask for a new value, and wait until the provider shows it."),
        .details = Verb::tr("VALUE is JSON, or a plain word, which is taken as a string."),
        .example = "hall.lamp on",
        .options = {{{"t", "timeout"}, Verb::tr("How long to wait. Default: 5s."), duration, "5s"},
                    {"force", Verb::tr("Set it as an operator, until the provider next writes.")},
                    {"ttl", Verb::tr("With --force: restart the countdown with this TTL."), duration},
                    {"hold", Verb::tr("Show consumers this value for so long, whatever the provider writes."),
                     duration},
                    noteOption()},
        .run = runSet};
}

} // namespace regwatch::cli
