#pragma once

#include "ui/models/branch_tally.h"
#include "ui/models/row_store.h"

#include <QAbstractItemModel>
#include <QTimer>

#include <memory>
#include <optional>

namespace regwatch::ui {

/// The branches of the stored names, below one top row for all registers. A branch is known by its path,
/// which has a final dot. Counts are kept with every page, but views hear of changes a few times a second.
///
/// QTreeView lays out every expanded row anew on each change, so a branch lists its first thousand children
/// and then a row that stands for the rest.
class BranchModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { NameColumn, LiveColumn, SilentColumn, ColumnCount };
    enum Role : uint16_t {
        IncidentRole = Qt::UserRole, ///< whether it has a register that is in an incident and not muted
        MutingRole,
    };
    enum class Muting : uint8_t { None, Part, Whole };
    Q_ENUM(Muting)

    explicit BranchModel(const RowStore* rows, QObject* parent = nullptr);
    ~BranchModel() override;

    /// Nothing for the row that stands for the rest.
    std::optional<QByteArray> pathAt(const QModelIndex& index) const;
    /// Invalid if the branch is not listed.
    QModelIndex indexOf(const QByteArray& path) const;
    /// Up to date with the last page, whatever views have heard.
    BranchTally tallyOf(const QByteArray& path) const;
    Muting mutingOf(const QByteArray& path) const;
    /// Keeps one branch listed even if it is empty or far down. It takes effect with the next publish().
    void pin(const QByteArray& path);
    /// Doubles the list that this row ends.
    void listMore(const QModelIndex& restRow);
    /// Tells views of all changes now.
    void publish();

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Node;

    struct Membership {
        Node* node = nullptr;
        BranchTally::Kinds kinds;
    };

    void takeChanges(const RowChanges& changes);
    Node* nodeFor(std::string_view path);
    void takeMutes();
    void recount(Membership& membership, BranchTally::Kinds kinds);
    void markChanged(Node* node);
    bool isNeeded(const Node* node) const;
    void relist(Node* node);
    QModelIndex indexOf(const Node* node, int column) const;
    static Node* nodeAt(const QModelIndex& index);
    QString text(const Node* node, int column) const;
    QString describe(const Node* node) const;

    const RowStore* rows_;
    std::unique_ptr<Node> root_;
    QHash<QByteArray, Node*> nodes_;
    std::vector<Membership> memberships_; ///< by slot
    std::vector<Node*> changed_;          ///< with a node, all its ancestors
    Node* pinned_;
    bool mutesChanged_ = false;
    QTimer publisher_;
};

} // namespace regwatch::ui
