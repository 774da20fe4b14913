#include "ui/window/actions/register_actions.h"

#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/base/text.h"
#include "ui/models/branch_model.h"
#include "ui/views/branch_tree.h"
#include "ui/views/incident_view.h"
#include "ui/views/register_table.h"
#include "ui/window/actions/action_text.h"
#include "ui/window/dialogs/confirm_dialog.h"
#include "ui/window/dialogs/expect_dialog.h"
#include "ui/window/dialogs/prompts.h"
#include "ui/window/dialogs/value_dialog.h"
#include "ui/window/session.h"

#include <QApplication>
#include <QMenu>

namespace regwatch::ui {

RegisterActions::RegisterActions(Session* session, RegisterTable* table, BranchTree* tree, QWidget* window)
    : QObject(window), session_(session), table_(table), tree_(tree), window_(window),
      create_(new QAction(tr("&New Register…"), this)),
      expect_(new QAction(ActionText::of(Action::Kind::Expect).menuEntry, this))
{
    using enum Action::Kind;
    create_->setShortcut(QKeySequence("Ctrl+N"));
    create_->setIconText(tr("New…"));
    connect(create_, &QAction::triggered, this, [this] { start(Set, {}); });
    expect_->setShortcut(ActionText::of(Expect).shortcut);
    connect(expect_, &QAction::triggered, this, [this] { start(Expect, {}); });
    for (const Action::Kind kind : ActionText::kindsInMenuOrder())
        add(kind);

    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
        if (focused == tree_ || focused == table_ || qobject_cast<IncidentView*>(focused)) {
            usedTreeLast_ = focused == tree_;
            updateAvailability();
        }
    });
    connect(table, &RegisterTable::activated, actions_[Set], &QAction::trigger);
    connect(table, &RegisterTable::selectedRegistersChanged, this, &RegisterActions::updateAvailability);
    connect(table, &RegisterTable::currentRegisterUpdated, this, [this] {
        if (table_->selectedCount() == 1)
            updateAvailability();
    });
    connect(tree, &BranchTree::currentBranchChanged, this, &RegisterActions::updateAvailability);
    // This comes with each status, so it also follows the other registers of a selection or branch.
    connect(session, &Session::accessChanged, this, &RegisterActions::updateAvailability);
    updateAvailability();
}

void RegisterActions::add(Action::Kind kind)
{
    const ActionText text = ActionText::of(kind);
    auto* action = new QAction(text.menuEntry, this);
    action->setShortcut(text.shortcut);
    action->setAutoRepeat(false);
    connect(action, &QAction::triggered, this, [this, kind] {
        if (Target target = chosen(kind); target.branch || !target.names.isEmpty())
            start(kind, std::move(target));
        else
            session_->report(tr("That applies to none of the selected registers."));
    });
    actions_[kind] = action;
}

void RegisterActions::addTo(QMenu* menu) const
{
    int section = -1;
    for (const Action::Kind kind : ActionText::kindsInMenuOrder()) {
        if (const int next = ActionText::of(kind).menuPlace.first; std::exchange(section, next) != next)
            menu->addSeparator();
        menu->addAction(actions_[kind]);
    }
}

void RegisterActions::updateAvailability()
{
    const bool isAllowed = session_->canAct();
    create_->setEnabled(isAllowed);
    expect_->setEnabled(isAllowed);
    for (const auto [kind, action] : actions_.asKeyValueRange())
        action->setEnabled(isAllowed && applies(kind));
}

bool RegisterActions::usesBranch() const
{
    return usedTreeLast_ && tree_->isVisible();
}

/// Whether an action would do anything to a register that is named.
bool RegisterActions::appliesTo(Action::Kind kind, const Row& row) const
{
    return kind == Action::Kind::Unmute ? session_->feed()->isMuted(row.name)
                                        : specOf(kind).appliesToNamed(row.standing());
}

bool RegisterActions::applies(Action::Kind kind) const
{
    if (!usesBranch())
        return table_->isAnySelected([&](const Row& row) { return appliesTo(kind, row); });
    const QByteArray& branch = tree_->currentBranch();
    if (kind == Action::Kind::Unmute)
        return tree_->branches().mutingOf(branch) != BranchModel::Muting::None;
    return specOf(kind).has(ActionSpec::OnBranch) || tree_->branches().tallyOf(branch).countFor(kind) > 0;
}

/// Only those that the action applies to, so that its dialog counts right.
Target RegisterActions::chosen(Action::Kind kind) const
{
    if (usesBranch()) {
        const BranchTally tally = tree_->branches().tallyOf(tree_->currentBranch());
        return {.branch = tree_->currentBranch(),
                .branchSize = tally.countFor(kind),
                .isPartOfBranch = tally.countFor(kind) < tally[BranchTally::Listed]};
    }
    QList<QByteArray> names = table_->selectedNames();
    names.removeIf(
        [&](const QByteArray& name) { return !appliesTo(kind, *session_->feed()->rows().find(name)); });
    return {.names = names};
}

/// A register may be silenced by a mute on a branch above it, and it is that mute which has to go.
Target RegisterActions::mutesTouching(const Target& target) const
{
    const Mutes::Ends& mutes = session_->feed()->rows().mutes().ends();
    std::set<std::string_view> touching;
    for (const QByteArray& name : target.branch ? QList{*target.branch} : target.names) {
        forEachBranchOf(view(name), limits::nameBytes, [&](std::string_view branch) {
            if (const auto mute = mutes.find(branch); mute != mutes.end())
                touching.insert(mute->first);
        });
    }
    for (const auto& [branch, end] : mutes) {
        if (target.branch && isInBranch(branch, view(*target.branch)))
            touching.insert(branch);
    }
    Target result;
    std::ranges::transform(touching, std::back_inserter(result.names), toBytes);
    return result;
}

void RegisterActions::start(Action::Kind kind, Target target)
{
    if (const QString reason = session_->whyActionsAreDisabled(); !reason.isEmpty())
        return session_->report(reason);

    bool actsAtOnce = target.isSingle() && !ActionText::of(kind).confirmsOne;
    if (kind == Action::Kind::Unmute) {
        const Target mutes = mutesTouching(target);
        if (mutes.names.isEmpty())
            return session_->report(tr("Nothing here is muted."));
        actsAtOnce = mutes.isSingle() && mutes.names == target.names;
        target = mutes;
    }
    if (actsAtOnce)
        return perform(kind, target);

    ActionDialog* dialog = nullptr;
    if (specOf(kind).takesValue())
        dialog = new ValueDialog(session_, kind, std::move(target), window_, tree_->currentBranch());
    else if (kind == Action::Kind::Expect)
        dialog = new ExpectDialog(session_, window_);
    else
        dialog = new ConfirmDialog(session_, kind, std::move(target), window_);
    dialog->open();
}

void RegisterActions::perform(Action::Kind kind, const Target& target)
{
    session_->feed()->source()->perform(target.action(kind), this, [this, kind](const Result<qint64>& count) {
        if (count)
            session_->report(ActionText::of(kind, int(*count)).outcome);
        else
            showFailure(window_, count.error().message());
    });
}

} // namespace regwatch::ui
