#include "app/cli/invocation.h"
#include "core/client/device_protocol.h"
#include "core/protocol/actions.h"
#include "core/source/source.h"
#include "core/text/duration.h"

namespace regwatch::cli {
namespace {

using ActionKind = Action::Kind;

Action readAction(const Invocation& call, ActionKind kind)
{
    Action action{.kind = kind};
    QStringList names = call.arguments(0);
    names.removeDuplicates();
    for (const QString& name : std::as_const(names))
        action.names += client::checkedName(name);

    call.rejectTogether("all", "prefix");
    if (call.values("prefix").size() > 1)
        throw Error(Verb::tr("--prefix can be given only once"));
    // An unset shell variable must not come to mean everything.
    if (call.has("prefix") && call.value("prefix").isEmpty())
        throw Error(Verb::tr("the prefix is empty; use --all for every register"));
    if (call.has("prefix"))
        action.branch = client::checkedName(call.value("prefix"));
    else if (call.has("all"))
        action.branch = QByteArray();
    else if (names.isEmpty())
        throw Error(Verb::tr("say which registers: by name, with --prefix or with --all"));

    if (kind == ActionKind::Mute) {
        action.length = call.duration("for", parseLength);
        // A mute also covers future registers, so one that matches nothing is no error.
        if (names.join(QString()).contains('*') || call.value("prefix").contains('*'))
            printError(Verb::tr("a prefix stops at dots, and * is no wildcard"));
    }
    return action;
}

QString describeOutcome(const Action& action, int count)
{
    switch (action.kind) {
    case ActionKind::Expire:
        return Verb::tr("Expired %n register(s).", nullptr, count);
    case ActionKind::Release:
        return Verb::tr("Released %n register(s).", nullptr, count);
    case ActionKind::Remove:
        return Verb::tr("Removed %n register(s).", nullptr, count);
    case ActionKind::Dismiss:
        return Verb::tr("Dismissed %n register(s).", nullptr, count);
    case ActionKind::Mute:
        return Verb::tr("Muted for %1.").arg(formatDuration(action.length));
    default:
        return Verb::tr("Ended %n mute(s).", nullptr, count);
    }
}

/// `unfit` says what a register is that the action passes over.
Verb actionVerb(ActionKind kind, const QString& summary, const QString& example, const QString& unfit)
{
    const auto run = [kind, unfit](Invocation& call) {
        const Action action = readAction(call, kind);
        call.source().perform(action, &call, call.orFail<qint64>([&](qint64 count) {
            if (count == 0 && kind != ActionKind::Mute)
                return call.fail(Negative, Verb::tr("nothing was done: %1").arg(unfit));
            call.print(describeOutcome(action, int(count)).toStdString() + '\n');
            if (const qint64 left = action.names.size() - count;
                left > 0 && !action.branch && kind != ActionKind::Mute)
                call.fail(Negative, Verb::tr("%n name(s) passed over: %1", nullptr, int(left)).arg(unfit));
            call.finish(Success);
        }));
        return call.exec();
    };
    return {.name = toString(specOf(kind).name),
            .arguments = Verb::tr("[NAME...]"),
            .summary = summary,
            .details = Verb::tr("The prefix site3 covers site3 and site3.gw7, but not site30."),
            .example = example,
            .options = {{{"p", "prefix"}, Verb::tr("All registers at or below this."), Verb::tr("PREFIX")},
                        {"all", Verb::tr("All registers.")}},
            .run = run};
}

} // namespace

QList<Verb> actionVerbs()
{
    Verb mute = actionVerb(ActionKind::Mute,
                           Verb::tr("Keep registers, and all below them, out of alerts for a while."),
                           "site3.gw7 --for 30m", {});
    mute.options +=
        QCommandLineOption("for", Verb::tr("For how long. Default: 1h."), Verb::tr("DURATION"), "1h");
    return {actionVerb(ActionKind::Dismiss, Verb::tr("Take registers off the missing list."),
                       "--prefix site3.gw7", Verb::tr("no such register is missing")),
            mute,
            actionVerb(ActionKind::Unmute, Verb::tr("End mutes early."), "site3.gw7",
                       Verb::tr("there is no such mute")),
            actionVerb(ActionKind::Expire, Verb::tr("Expire registers now."), "--prefix site3.gw7",
                       Verb::tr("no such register is active")),
            actionVerb(ActionKind::Release, Verb::tr("End holds early."), "hall.lamp",
                       Verb::tr("no such register is held")),
            actionVerb(ActionKind::Remove, Verb::tr("Forget registers altogether, with no grace period."),
                       "hall.lamp", Verb::tr("there is no such register"))};
}

} // namespace regwatch::cli
