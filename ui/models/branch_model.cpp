#include "ui/models/branch_model.h"

#include "core/base/names.h"
#include "core/base/text.h"
#include "core/text/sort_key.h"
#include "ui/format/format.h"
#include "ui/style/theme.h"

#include <QGuiApplication>

#include <algorithm>
#include <map>

namespace regwatch::ui {
namespace {

/// Like parentBranch(), but with the final dot, and at most 16 deep: a name that is all dots would otherwise
/// make hundreds of nodes.
std::string_view branchPathOf(std::string_view name)
{
    constexpr int deepest = 16;
    size_t end = 0;
    for (int depth = 0; depth < deepest; ++depth) {
        const size_t dot = name.find('.', end);
        if (dot == std::string_view::npos)
            break;
        end = dot + 1;
    }
    return name.substr(0, end);
}

/// Exact as long as that is no wider than the short form.
QString branchCount(int count)
{
    return count < 10'000 ? format::count(count) : format::compactCount(count);
}

} // namespace

struct BranchModel::Node {
    using Children = std::map<std::string, std::unique_ptr<Node>>; ///< by sort key

    QByteArray path;
    Node* parent = nullptr;
    Children::iterator place; ///< among the parent's children
    Children children;
    std::vector<Node*> listed; ///< what views know: the first children, and perhaps `rest`
    std::unique_ptr<Node> rest;
    size_t limit = 1000;
    int row = -1;
    BranchTally tally;
    bool changed = false;
    bool needsRelisting = false;

    bool isRest() const { return parent && parent->rest.get() == this; }
};

BranchModel::BranchModel(const RowStore* rows, QObject* parent)
    : QAbstractItemModel(parent), rows_(rows), root_(std::make_unique<Node>()), pinned_(root_.get())
{
    root_->row = 0;
    nodes_.insert({}, root_.get());
    publisher_.setSingleShot(true);
    publisher_.setInterval(250ms);
    connect(&publisher_, &QTimer::timeout, this, &BranchModel::publish);
    connect(rows, &RowStore::changed, this, &BranchModel::takeChanges);
    connect(rows, &RowStore::mutesChanged, this, &BranchModel::takeMutes);
    takeChanges(rows->contents());
    publish();
}

BranchModel::~BranchModel() = default;

std::optional<QByteArray> BranchModel::pathAt(const QModelIndex& index) const
{
    if (!index.isValid() || nodeAt(index)->isRest())
        return std::nullopt;
    return nodeAt(index)->path;
}

QModelIndex BranchModel::indexOf(const QByteArray& path) const
{
    return indexOf(nodes_.value(path), NameColumn);
}

void BranchModel::pin(const QByteArray& path)
{
    markChanged(pinned_);
    pinned_ = nodeFor(branchPathOf(view(path)));
    markChanged(pinned_);
    for (const Node* node = pinned_; node->parent; node = node->parent)
        node->parent->needsRelisting |= node->row < 0;
}

void BranchModel::listMore(const QModelIndex& restRow)
{
    Node* parent = nodeAt(restRow)->parent;
    parent->limit *= 2;
    parent->needsRelisting = true;
    markChanged(parent);
    publish();
}

BranchTally BranchModel::tallyOf(const QByteArray& path) const
{
    const Node* node = nodes_.value(path);
    return node ? node->tally : BranchTally();
}

BranchModel::Muting BranchModel::mutingOf(const QByteArray& path) const
{
    if (rows_->isMuted(path))
        return Muting::Whole;
    const Mutes::Ends& mutes = rows_->mutes().ends();
    const auto next = mutes.lower_bound(view(path));
    return next != mutes.end() && next->first.starts_with(view(path)) ? Muting::Part : Muting::None;
}

void BranchModel::takeChanges(const RowChanges& changes)
{
    memberships_.resize(rows_->slotCount());
    for (const auto [slot, kind] : changes) {
        const Register& entry = rows_->at(slot);
        if (kind == RowChange::Kind::Added)
            memberships_[slot].node = nodeFor(branchPathOf(view(entry.name)));
        recount(memberships_[slot], kind == RowChange::Kind::Removed ? BranchTally::Kinds()
                                                                     : BranchTally::kindsOf(entry, *rows_));
    }
}

void BranchModel::takeMutes()
{
    for (Slot slot = 0; slot < memberships_.size(); ++slot) {
        if (memberships_[slot].kinds.any())
            recount(memberships_[slot], BranchTally::kindsOf(rows_->at(slot), *rows_));
    }
    mutesChanged_ = true;
    publish();
}

BranchModel::Node* BranchModel::nodeFor(std::string_view path)
{
    if (Node* known = nodes_.value(QByteArray::fromRawData(path.data(), qsizetype(path.size()))))
        return known;

    const std::string_view withoutDot = path.substr(0, path.size() - 1);
    Node* parent = nodeFor(branchPathOf(withoutDot));
    const std::string_view label = withoutDot.substr(parent->path.size());
    std::string key;
    appendNaturalKey(key, label);
    key.append(1, '\0').append(label); // "S1" and "s01" sort together, but are not one branch

    const auto place = parent->children.emplace(std::move(key), std::make_unique<Node>()).first;
    Node* node = place->second.get();
    node->path = toBytes(path);
    node->parent = parent;
    node->place = place;
    nodes_.insert(node->path, node);
    parent->needsRelisting = true;
    return node;
}

void BranchModel::recount(Membership& membership, BranchTally::Kinds kinds)
{
    const BranchTally::Kinds before = std::exchange(membership.kinds, kinds);
    if (before == kinds)
        return;
    for (Node* node = membership.node; node; node = node->parent) {
        node->tally.add(before, -1);
        node->tally.add(kinds, +1);
    }
    markChanged(membership.node);
}

void BranchModel::markChanged(Node* node)
{
    if (changed_.empty())
        publisher_.start();
    for (; node && !std::exchange(node->changed, true); node = node->parent)
        changed_.push_back(node);
}

bool BranchModel::isNeeded(const Node* node) const
{
    return node->tally[BranchTally::Listed] > 0 || isInBranch(view(pinned_->path), view(node->path));
}

void BranchModel::publish()
{
    publisher_.stop();
    const std::vector<Node*> changed = std::exchange(changed_, {});
    std::vector<std::unique_ptr<Node>> dropped; // views point at them until the layout has changed
    for (Node* node : changed) {
        node->changed = false;
        if (isNeeded(node))
            continue;
        Q_ASSERT(node->parent); // the root is always needed
        node->parent->needsRelisting = true;
        nodes_.remove(node->path);
        dropped.push_back(std::move(node->place->second));
        node->parent->children.erase(node->place);
    }

    constexpr size_t few = 50;
    if (!std::exchange(mutesChanged_, false) && changed.size() <= few &&
        std::ranges::none_of(changed, &Node::needsRelisting)) {
        for (const Node* node : changed) {
            if (const QModelIndex first = indexOf(node, NameColumn); first.isValid())
                emit dataChanged(first, first.siblingAtColumn(SilentColumn));
        }
        return;
    }

    emit layoutAboutToBeChanged();
    for (Node* node : changed) {
        if (std::exchange(node->needsRelisting, false))
            relist(node);
    }
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    for (const QModelIndex& old : before)
        after += indexOf(nodeAt(old), old.column());
    changePersistentIndexList(before, after);
    emit layoutChanged();
}

void BranchModel::relist(Node* node)
{
    for (Node* child : std::exchange(node->listed, {}))
        child->row = -1;
    const auto list = [node](Node* child) {
        child->row = int(node->listed.size());
        node->listed.push_back(child);
    };

    for (const auto& [key, child] : node->children) {
        if (node->listed.size() == node->limit)
            break;
        list(child.get());
    }
    for (Node* pinned = pinned_; pinned; pinned = pinned->parent) {
        if (pinned->parent == node && pinned->row < 0)
            list(pinned);
    }
    if (node->listed.size() < node->children.size()) {
        if (!node->rest)
            node->rest = std::make_unique<Node>(Node{.parent = node});
        list(node->rest.get());
    }
}

QModelIndex BranchModel::indexOf(const Node* node, int column) const
{
    for (const Node* above = node; above; above = above->parent) {
        if (above->row < 0)
            return {};
    }
    return node ? createIndex(node->row, column, node) : QModelIndex();
}

BranchModel::Node* BranchModel::nodeAt(const QModelIndex& index)
{
    return static_cast<Node*>(index.internalPointer());
}

QModelIndex BranchModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, parent.isValid() ? nodeAt(parent)->listed[row] : root_.get());
}

QModelIndex BranchModel::parent(const QModelIndex& index) const
{
    return index.isValid() ? indexOf(nodeAt(index)->parent, NameColumn) : QModelIndex();
}

int BranchModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return 1;
    return parent.column() == NameColumn ? int(nodeAt(parent)->listed.size()) : 0;
}

int BranchModel::columnCount(const QModelIndex&) const
{
    return ColumnCount;
}

Qt::ItemFlags BranchModel::flags(const QModelIndex& index) const
{
    return index.isValid() && nodeAt(index)->isRest() ? Qt::ItemIsEnabled : QAbstractItemModel::flags(index);
}

QVariant BranchModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Node* node = nodeAt(index);
    if (role == Qt::DisplayRole)
        return text(node, index.column());
    if (role == Qt::ForegroundRole && (node->isRest() || index.column() != NameColumn)) {
        const Colors colors = Colors::of(QGuiApplication::palette());
        const bool isAlarm = index.column() == SilentColumn && node->tally[BranchTally::Down] > 0;
        return node->isRest() ? colors.accent : isAlarm ? colors.critical : colors.dimmed;
    }
    if (role == IncidentRole)
        return node->tally[BranchTally::InIncident] > 0;
    if (role == MutingRole && !node->isRest())
        return QVariant::fromValue(mutingOf(node->path));
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    if (role == Qt::AccessibleDescriptionRole)
        return describe(node);
    return role == Qt::ToolTipRole ? format::toolTip(describe(node)) : QVariant();
}

QVariant BranchModel::headerData(int section, Qt::Orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter | (section == NameColumn ? Qt::AlignLeft : Qt::AlignRight));
    const QMap<int, QVariant> titles{
        {NameColumn, tr("Branch")}, {LiveColumn, tr("Live")}, {SilentColumn, tr("Silent")}};
    return role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

QString BranchModel::text(const Node* node, int column) const
{
    if (node->isRest()) {
        const size_t unlisted = node->parent->children.size() - size_t(node->row);
        return column == NameColumn ? tr("%Ln more…", nullptr, int(unlisted)) : QString();
    }
    if (column == NameColumn)
        return format::branch(node->path.sliced(node->parent ? node->parent->path.size() : 0));
    if (column == LiveColumn)
        return branchCount(node->tally[BranchTally::Live]);
    // The muted show, in grey, only where there is no other: they must not add to a red count.
    const int down =
        node->tally[node->tally[BranchTally::Down] > 0 ? BranchTally::Down : BranchTally::MutedDown];
    return down > 0 ? branchCount(down) : QString();
}

QString BranchModel::describe(const Node* node) const
{
    if (node->isRest())
        return tr("Click to list more branches.");
    using enum BranchTally::Kind;
    QStringList lines{format::branch(node->path)};
    for (const auto& [kind, label] : {std::pair(Live, tr("Live: %1")),
                                      {Down, tr("Silent: %1")},
                                      {MutedDown, tr("Silent, but muted: %1")},
                                      {Awaited, tr("Not heard yet: %1")},
                                      {InIncident, tr("In open incidents: %1")}}) {
        if (node->tally[kind] > 0 || kind == Live)
            lines += label.arg(format::count(node->tally[kind]));
    }
    if (const Muting muting = mutingOf(node->path); muting != Muting::None)
        lines += muting == Muting::Whole ? tr("It is muted.") : tr("A part of it is muted.");
    return lines.join(u'\n');
}

} // namespace regwatch::ui
