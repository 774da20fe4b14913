#pragma once

#include <QTreeWidget>

class QListWidget;

// Views of a few texts, which look like the register table.
namespace regwatch::ui {

QListWidget* makePlainList(const QString& objectName, const QString& accessibleName);

/// Its first column is as wide as its texts, and its last takes the rest.
class PlainTable : public QTreeWidget {
public:
    /// `whenEmpty` shows in place of rows.
    PlainTable(const QString& accessibleName, const QStringList& titles, QString whenEmpty);

    /// Keeps the scroll position and the keyboard's place.
    void setRows(const QList<QStringList>& rows);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString whenEmpty_;
};

} // namespace regwatch::ui
