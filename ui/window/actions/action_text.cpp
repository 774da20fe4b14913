#include "ui/window/actions/action_text.h"

namespace regwatch::ui {

ActionText ActionText::of(Action::Kind kind, int count)
{
    switch (kind) {
    case Action::Kind::Set:
        return {.menuPlace = {0, 0},
                .menuEntry = tr("&Set Value…"),
                .shortcut = "F2",
                .heading = tr("Set %1"),
                .effect =
                    tr("Writes the value once. A running provider overwrites it with its next refresh."),
                .verb = tr("Set"),
                .outcome = tr("Set %Ln register(s).", nullptr, count),
                .choice = tr("&Set")};
    case Action::Kind::Hold:
        return {.menuPlace = {0, 1},
                .menuEntry = tr("&Hold Value…"),
                .shortcut = "Ctrl+H",
                .heading = tr("Hold %1"),
                .effect =
                    tr("Pins what consumers see for a time. The provider's own value returns afterwards."),
                .verb = tr("Hold"),
                .outcome = tr("Holding %Ln register(s).", nullptr, count),
                .choice = tr("&Hold"),
                .lengthLabel = tr("Hold for"),
                .lengthName = tr("Length of the hold")};
    case Action::Kind::Release:
        return {.menuPlace = {0, 2},
                .menuEntry = tr("Re&lease Hold"),
                .shortcut = "Ctrl+Shift+H",
                .heading = tr("Release %1?"),
                .effect = tr("Consumers see the provider's own value again."),
                .verb = tr("Release"),
                .outcome = tr("Released %Ln register(s).", nullptr, count),
                .confirmsOne = false};
    case Action::Kind::Request:
        return {.menuPlace = {0, 3},
                .menuEntry = tr("Re&quest Change…"),
                .shortcut = "Ctrl+R",
                .heading = tr("Request a change of %1"),
                .effect = tr("Asks the provider to change. Nothing changes until the device obeys."),
                .verb = tr("Request"),
                .outcome = tr("Requested a change of %Ln register(s).", nullptr, count),
                .choice = tr("&Request")};
    case Action::Kind::Mute:
        return {.menuPlace = {1, 0},
                .menuEntry = tr("&Mute Alerts…"),
                .shortcut = "Ctrl+M",
                .heading = tr("Mute %1"),
                .effect = tr("No alerts for these names and all below them. Expiries are still recorded."),
                .verb = tr("Mute"),
                .outcome = tr("Alerts are muted."),
                .lengthLabel = tr("Mute for"),
                .lengthName = tr("Length of the mute")};
    case Action::Kind::Acknowledge:
        return {.menuEntry = tr("&Acknowledge…"),
                .shortcut = "Ctrl+K",
                .heading = tr("Acknowledge incident #%1?"),
                .effect =
                    tr("Tells colleagues that you are dealing with it. It stays open until it is over."),
                .verb = tr("Acknowledge"),
                .outcome = tr("Acknowledged %Ln incident(s).", nullptr, count)};
    case Action::Kind::Expect:
        return {.menuEntry = tr("E&xpect Registers…"),
                .shortcut = "Ctrl+Shift+N",
                .heading = tr("Expect registers"),
                .effect = tr("Those that no device writes in time become an incident. Registers that exist "
                             "stay as they are."),
                .verb = tr("Expect"),
                .outcome = tr("Expecting %Ln more register(s).", nullptr, count),
                .lengthLabel = tr("Expect within"),
                .lengthName = tr("Time to be heard")};
    case Action::Kind::Unmute:
        return {.menuPlace = {1, 1},
                .menuEntry = tr("&Unmute Alerts"),
                .shortcut = "Ctrl+Shift+M",
                .heading = tr("Unmute %1?"),
                .effect = tr("Alerts for these names and all below them resume."),
                .verb = tr("Unmute"),
                .outcome = tr("Alerts are no longer muted."),
                .confirmsOne = false};
    case Action::Kind::Dismiss:
        return {.menuPlace = {1, 2},
                .menuEntry = tr("&Dismiss"),
                .shortcut = "Ctrl+D",
                .heading = tr("Dismiss %1?"),
                .effect = tr(
                    "Those that are silent or not heard leave the table, and their last values with them."),
                .warning = tr("This ends the watching: no alert comes if the device never writes again."),
                .verb = tr("Dismiss"),
                .outcome = tr("Dismissed %Ln register(s).", nullptr, count),
                .confirmsOne = false};
    case Action::Kind::Expire:
        return {.menuPlace = {2, 0},
                .menuEntry = tr("&Expire Now…"),
                .shortcut = "Ctrl+E",
                .heading = tr("Expire %1 now?"),
                .effect = tr("Consumers lose the value at once, and listeners are told. A provider that is "
                             "still running creates its register again with its next refresh."),
                .warning =
                    tr("This ends the watching: a register that you expire does not count as silent, so no "
                       "alert comes if its device never writes again."),
                .verb = tr("Expire"),
                .outcome = tr("Expired %Ln register(s).", nullptr, count)};
    case Action::Kind::Remove:
        return {.menuPlace = {2, 1},
                .menuEntry = tr("&Remove…"),
                .shortcut = "Del",
                .heading = tr("Remove %1?"),
                .effect = tr("Values, past values and holds go at once. This cannot be undone."),
                .warning = tr("This ends the watching: no alert comes if the device never writes again."),
                .verb = tr("Remove"),
                .outcome = tr("Removed %Ln register(s).", nullptr, count)};
    }
    return {};
}

QList<Action::Kind> ActionText::kindsInMenuOrder()
{
    QList<Action::Kind> kinds;
    for (const ActionSpec& spec : actionSpecs) {
        if (!spec.has(ActionSpec::OnIncident) && !spec.has(ActionSpec::OnNewNames))
            kinds += spec.kind;
    }
    std::ranges::sort(kinds, {}, [](Action::Kind kind) { return of(kind).menuPlace; });
    return kinds;
}

} // namespace regwatch::ui
