#include "ui/window/actions/register_actions.h"

#include "core/base/names.h"
#include "core/base/text.h"
#include "ui/views/branch_tree.h"
#include "ui/views/register_table.h"
#include "ui/window/dialogs/confirm_dialog.h"
#include "ui/window/dialogs/prompts.h"
#include "ui/window/dialogs/value_dialog.h"
#include "ui/window/session.h"

#include <QApplication>
#include <QMenu>

namespace regwatch::ui {

RegisterActions::RegisterActions(Session* session, RegisterTable* table, BranchTree* tree, QWidget* window)
    : QObject(window), session_(session), table_(table), tree_(tree), window_(window),
      create_(new QAction(tr("&New Register…"), this))
{
    using enum Action::Kind;
    create_->setShortcut(QKeySequence("Ctrl+N"));
    create_->setIconText(tr("New…"));
    connect(create_, &QAction::triggered, this, [this] { start(Set, {}); });
    add(Set, tr("&Set Value…"), QKeySequence("F2"));
    add(Hold, tr("&Hold Value…"), QKeySequence("Ctrl+H"));
    add(Release, tr("Re&lease Hold"), QKeySequence("Ctrl+Shift+H"));
    add(Request, tr("Re&quest Change…"), QKeySequence("Ctrl+R"));
    add(Mute, tr("&Mute Alerts…"), QKeySequence("Ctrl+M"));
    add(Unmute, tr("&Unmute Alerts"), QKeySequence("Ctrl+Shift+M"));
    add(Dismiss, tr("&Dismiss from Missing List"), QKeySequence("Ctrl+D"));
    add(Expire, tr("&Expire Now…"), QKeySequence("Ctrl+E"));
    add(Remove, tr("&Remove…"), QKeySequence("Del"));

    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
        if (focused == tree_ || focused == table_)
            useBranch(focused == tree_);
    });
    connect(table, &RegisterTable::activated, actions_[Set], &QAction::trigger);
    connect(table, &RegisterTable::selectedRegistersChanged, this, &RegisterActions::updateAvailability);
    connect(table, &RegisterTable::currentRegisterUpdated, this, &RegisterActions::updateAvailability);
    connect(session, &Session::accessChanged, this, &RegisterActions::updateAvailability);
    updateAvailability();
}

void RegisterActions::add(Action::Kind kind, const QString& text, const QKeySequence& shortcut)
{
    auto* action = new QAction(text, this);
    action->setShortcut(shortcut);
    action->setAutoRepeat(false);
    connect(action, &QAction::triggered, this, [this, kind] {
        if (Target target = chosen(); target.branch || !target.names.isEmpty())
            start(kind, std::move(target));
    });
    actions_[kind] = action;
}

void RegisterActions::addTo(QMenu* menu) const
{
    using enum Action::Kind;
    for (const QList<Action::Kind>& group :
         {QList{Set, Hold, Release, Request}, {Mute, Unmute, Dismiss}, {Expire, Remove}}) {
        menu->addSeparator();
        for (const Action::Kind kind : group)
            menu->addAction(actions_[kind]);
    }
}

void RegisterActions::useBranch(bool usesBranch)
{
    usesBranch_ = usesBranch;
    updateAvailability();
}

void RegisterActions::updateAvailability()
{
    const bool isAllowed = session_->canAct();
    create_->setEnabled(isAllowed);
    for (const auto [kind, action] : actions_.asKeyValueRange())
        action->setEnabled(isAllowed && applies(kind));
}

bool RegisterActions::applies(Action::Kind kind) const
{
    const LiveFeed* feed = session_->feed();
    if (!usesBranch_ && table_->selectedCount() == 0)
        return false;
    if (kind == Action::Kind::Unmute)
        return !feed->status().mutes.isEmpty();

    const Register* only = !usesBranch_ && table_->selectedCount() == 1 ? table_->currentRegister() : nullptr;
    if (!only)
        return true;
    switch (kind) {
    case Action::Kind::Release:
        return !only->held.isEmpty();
    case Action::Kind::Dismiss:
        return only->missing;
    case Action::Kind::Hold:
    case Action::Kind::Expire:
        return only->state == State::Active;
    default:
        return true;
    }
}

Target RegisterActions::chosen() const
{
    if (!usesBranch_)
        return {.names = table_->selectedNames()};
    const QByteArray branch = tree_->currentBranch();
    return {.branch = branch, .branchSize = session_->feed()->rows().countInBranch(branch)};
}

/// A register may be silenced by a mute on a branch above it, and it is that mute which has to go.
Target RegisterActions::mutesTouching(const Target& target) const
{
    Target mutes;
    for (const Mute& mute : session_->feed()->status().mutes) {
        const auto isCovered = [&](const QByteArray& name) {
            return isInBranch(view(name), view(mute.branch));
        };
        const bool touches =
            target.branch ? isCovered(*target.branch) || isInBranch(view(mute.branch), view(*target.branch))
                          : std::ranges::any_of(target.names, isCovered);
        if (mute.branch.isEmpty()) // no name can stand for the mute of everything
            return {.branch = mute.branch, .branchSize = session_->feed()->rows().size()};
        if (touches)
            mutes.names += mute.branch;
    }
    return mutes;
}

void RegisterActions::start(Action::Kind kind, Target target)
{
    using enum Action::Kind;
    if (const QString reason = session_->whyActionsAreDisabled(); !reason.isEmpty())
        return session_->report(reason);

    bool isPlain = target.isSingle() && (kind == Release || kind == Dismiss);
    if (kind == Unmute) {
        const Target mutes = mutesTouching(target);
        if (!mutes.branch && mutes.names.isEmpty())
            return session_->report(tr("Nothing here is muted."));
        isPlain = mutes.isSingle() && mutes.names == target.names;
        target = mutes;
    }
    if (isPlain) {
        return session_->feed()->source()->perform(target.action(kind), this,
                                                   [this, kind](const Result<qint64>& count) {
                                                       if (count)
                                                           report(kind, *count);
                                                       else
                                                           showFailure(window_, count.error().message());
                                                   });
    }

    ActionDialog* dialog = nullptr;
    if (kind == Set || kind == Hold || kind == Request)
        dialog = new ValueDialog(session_, kind, std::move(target), window_, tree_->currentBranch());
    else
        dialog = new ConfirmDialog(session_, kind, std::move(target), window_);
    connect(dialog, &ActionDialog::performed, this, &RegisterActions::report);
    dialog->open();
}

void RegisterActions::report(Action::Kind kind, qint64 count)
{
    const int n = int(count);
    switch (kind) {
    case Action::Kind::Set:
        return session_->report(tr("Set %Ln register(s).", nullptr, n));
    case Action::Kind::Request:
        return session_->report(tr("Requested a change of %Ln register(s).", nullptr, n));
    case Action::Kind::Hold:
        return session_->report(tr("Holding %Ln register(s).", nullptr, n));
    case Action::Kind::Release:
        return session_->report(tr("Released %Ln register(s).", nullptr, n));
    case Action::Kind::Expire:
        return session_->report(tr("Expired %Ln register(s).", nullptr, n));
    case Action::Kind::Remove:
        return session_->report(tr("Removed %Ln register(s).", nullptr, n));
    case Action::Kind::Dismiss:
        return session_->report(tr("Dismissed %Ln register(s).", nullptr, n));
    case Action::Kind::Mute:
        return session_->report(tr("Alerts are muted."));
    case Action::Kind::Unmute:
        return session_->report(tr("Alerts are no longer muted."));
    }
}

} // namespace regwatch::ui
