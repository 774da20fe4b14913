#pragma once

#include "core/base/row.h"

#include <QObject>

class QAction;

namespace regwatch::ui {

class RegisterTable;
class Session;

/// Copies the names or values of the table's selection, or a curl command for it.
class CopyActions : public QObject {
    Q_OBJECT

public:
    CopyActions(Session* session, RegisterTable* table);

    const QList<QAction*>& all() const { return actions_; }

signals:
    /// For the status bar.
    void reported(const QString& message);

private:
    void add(const QString& text, const QKeySequence& shortcut, std::function<QString()> content);
    QList<Row> selectedRows() const;

    Session* session_;
    RegisterTable* table_;
    QList<QAction*> actions_;
};

} // namespace regwatch::ui
