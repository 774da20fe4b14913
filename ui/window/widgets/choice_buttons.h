#pragma once

#include <QButtonGroup>
#include <QToolButton>

namespace regwatch::ui {

/// A row of flat buttons of which at most one is checked, such as the spans of a chart.
class ChoiceButtons : public QWidget {
    Q_OBJECT

public:
    /// `accessibleName` has a %1 for each button's text. The first is checked.
    ChoiceButtons(const QString& accessibleName, const QStringList& texts);

    /// The index of the checked one, or -1.
    int choice() const { return group_.checkedId(); }
    /// Emits nothing. An index that no button has unchecks all.
    void setChoice(int index);

signals:
    void chosen(int index);

private:
    QButtonGroup group_;
};

/// A flat button, for a row of controls above a view.
QToolButton* flatButton(const QString& text, const QString& explanation = {});

} // namespace regwatch::ui
