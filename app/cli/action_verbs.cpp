#include "app/cli/invocation.h"
#include "core/base/text.h"
#include "core/client/device_protocol.h"
#include "core/text/duration.h"

#include <QMap>

namespace regwatch::cli {
namespace {

struct VerbText {
    int placeInHelp = 0;
    QString summary;
    QString example;
    QString outcome;
    QString whySkipped; ///< empty if the action applies to any name
};

/// Nothing for the actions that belong to the verbs `set`, `ack` and `expect`.
std::optional<VerbText> textOf(const Action& action, int count = 0)
{
    switch (action.kind) {
    case Action::Kind::Set:
    case Action::Kind::Request:
    case Action::Kind::Hold:
    case Action::Kind::Acknowledge:
    case Action::Kind::Expect:
        break;
    case Action::Kind::Dismiss:
        return VerbText{1, Verb::tr("Stop listing registers that are silent or not heard."),
                        "--prefix site3.gw7", Verb::tr("Dismissed %n register(s).", nullptr, count),
                        Verb::tr("no such register is silent or expected")};
    case Action::Kind::Mute:
        return VerbText{2, Verb::tr("Keep registers, and all below them, out of alerts for a while."),
                        "site3.gw7 --for 30m", Verb::tr("Muted for %1.").arg(formatDuration(action.length))};
    case Action::Kind::Unmute:
        return VerbText{3, Verb::tr("End mutes early."), "site3.gw7",
                        Verb::tr("Ended %n mute(s).", nullptr, count), Verb::tr("there is no such mute")};
    case Action::Kind::Expire:
        return VerbText{4, Verb::tr("Expire registers now."), "--prefix site3.gw7",
                        Verb::tr("Expired %n register(s).", nullptr, count),
                        Verb::tr("no such register is live")};
    case Action::Kind::Release:
        return VerbText{5, Verb::tr("End holds early."), "hall.lamp",
                        Verb::tr("Released %n register(s).", nullptr, count),
                        Verb::tr("no such register is held")};
    case Action::Kind::Remove:
        return VerbText{6, Verb::tr("Forget registers and their past values, with no grace period."),
                        "hall.lamp", Verb::tr("Removed %n register(s).", nullptr, count),
                        Verb::tr("there is no such register")};
    }
    return std::nullopt;
}

Action readAction(const Invocation& call, const ActionSpec& spec)
{
    Action action{.kind = spec.kind, .note = call.value("note").toUtf8()};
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

    if (spec.has(ActionSpec::NeedsLength))
        action.length = call.duration("for", parseLength);
    // Where nothing is ever skipped, a mistaken wildcard would otherwise go unnoticed.
    if (textOf(action)->whySkipped.isEmpty() && (names.join(QString()) + call.value("prefix")).contains('*'))
        printError(Verb::tr("a prefix stops at dots, and * is no wildcard"));
    return action;
}

ExitCode runAction(const ActionSpec& spec, Invocation& call)
{
    const Action action = readAction(call, spec);
    call.source().perform(action, &call, call.orFail<qint64>([&](qint64 count) {
        const VerbText text = *textOf(action, int(count));
        const bool maySkip = !text.whySkipped.isEmpty();
        if (maySkip && count == 0)
            return call.fail(Negative, Verb::tr("nothing was done: %1").arg(text.whySkipped));
        call.print(text.outcome.toStdString() + '\n');
        if (const int left = int(action.names.size() - count); maySkip && left > 0 && !action.branch)
            call.fail(Negative, Verb::tr("%n name(s) passed over: %1", nullptr, left).arg(text.whySkipped));
        call.finish(Success);
    }));
    return call.exec();
}

Verb actionVerb(const ActionSpec& spec, const VerbText& text)
{
    Verb verb{.name = toString(spec.name),
              .arguments = Verb::tr("[NAME...]"),
              .summary = text.summary,
              .details = Verb::tr("The prefix site3 covers site3 and site3.gw7, but not site30."),
              .example = text.example,
              .options = {{{"p", "prefix"}, Verb::tr("All registers at or below this."), Verb::tr("PREFIX")},
                          {"all", Verb::tr("All registers.")},
                          noteOption()},
              .run = std::bind_front(runAction, spec)};
    if (spec.has(ActionSpec::NeedsLength))
        verb.options.emplaceBack("for", Verb::tr("For how long. Default: 1h."), Verb::tr("DURATION"), "1h");
    return verb;
}

} // namespace

QList<Verb> actionVerbs()
{
    QMultiMap<int, Verb> verbs;
    for (const ActionSpec& spec : actionSpecs) {
        if (const std::optional<VerbText> text = textOf({.kind = spec.kind}))
            verbs.insert(text->placeInHelp, actionVerb(spec, *text));
    }
    return verbs.values();
}

} // namespace regwatch::cli
