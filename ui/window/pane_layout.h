#pragma once

#include <QObject>

#include <functional>

class QAction;
class QSettings;
class QSplitter;

namespace regwatch::ui {

/// The splitters of a widget and the switches of its panes. They follow the widget's size until the user
/// arranges them, and are remembered from then on.
class PaneLayout : public QObject {
    Q_OBJECT

public:
    /// `fit` arranges them for the widget's present size.
    PaneLayout(QWidget* widget, std::function<void()> fit);

    QSplitter* split(const QString& name, Qt::Orientation orientation, QWidget* first, QWidget* second);
    QAction* addSwitch(const QString& name, const QString& text, const QKeySequence& shortcut);
    const QList<QAction*>& switches() const { return switches_; }

    /// Leaves the arrangement as it is from now on.
    void keep() { isArranged_ = true; }
    void reset();
    void save(QSettings& settings) const;
    void restore(const QSettings& settings);

signals:
    void switched();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::function<void()> fit_;
    QList<QSplitter*> splitters_;
    QList<QAction*> switches_;
    bool isArranged_ = false;
};

} // namespace regwatch::ui
