#include "ui/window/widgets/choice_buttons.h"

#include "ui/format/format.h"
#include "ui/window/widgets/layouts.h"

namespace regwatch::ui {

ChoiceButtons::ChoiceButtons(const QString& accessibleName, const QStringList& texts)
{
    setLayout(row({}, 2));
    for (int index = 0; const QString& text : texts) {
        QAbstractButton* button = flatButton(text);
        button->setAccessibleName(accessibleName.arg(text));
        button->setCheckable(true);
        group_.addButton(button, index++);
        layout()->addWidget(button);
    }
    setChoice(0);
    connect(&group_, &QButtonGroup::idClicked, this, &ChoiceButtons::chosen);
}

void ChoiceButtons::setChoice(int index)
{
    group_.setExclusive(false);
    for (QAbstractButton* button : group_.buttons())
        button->setChecked(group_.id(button) == index);
    group_.setExclusive(true);
}

QToolButton* flatButton(const QString& text, const QString& explanation)
{
    auto* button = new QToolButton;
    button->setText(text);
    button->setAutoRaise(true);
    button->setPopupMode(QToolButton::InstantPopup);
    if (!explanation.isEmpty()) {
        button->setToolTip(format::toolTip(explanation));
        button->setAccessibleName(text.size() == 1 ? explanation : text);
    }
    return button;
}

} // namespace regwatch::ui
