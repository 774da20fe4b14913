#include "ui/window/dialogs/form_dialog.h"

#include <QDialogButtonBox>
#include <QEvent>

namespace regwatch::ui {

FormDialog::FormDialog(QWidget* parent, const QString& heading, const QString& verb)
    : QDialog(parent ? parent->window() : nullptr), heading_(Label::heading({}, 1.25)),
      problem_(Label::paragraph({}, &Colors::critical)), contents_(column({}, 10))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle("regwatch");
    heading_->setElideMode(Qt::ElideMiddle);
    problem_->setObjectName("problem");
    problem_->hide();

    buttons_ = new QDialogButtonBox(verb.isEmpty() ? QDialogButtonBox::Close : QDialogButtonBox::Cancel);
    cancel_ = qobject_cast<QPushButton*>(buttons_->buttons().first());
    submit_ = buttons_->addButton(verb, QDialogButtonBox::AcceptRole);
    submit_->setObjectName("submit");
    connect(buttons_, &QDialogButtonBox::accepted, this, [this] { submit(); });
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);

    setLayout(column({heading_, {contents_, 1}, problem_, buttons_}, 12, {18, 16, 18, 14}));
    setHeading(heading, verb);
    setMinimumWidth(fontMetrics().height() * 32);
    submit_->setVisible(!verb.isEmpty());
    (verb.isEmpty() ? cancel_ : submit_)->setDefault(true);
}

void FormDialog::add(const LayoutEntry& entry)
{
    entry.addTo(contents_);
}

QPushButton* FormDialog::addButton(const QString& text)
{
    return buttons_->addButton(text, QDialogButtonBox::ActionRole);
}

void FormDialog::preferCancel()
{
    cancel_->setDefault(true);
    cancel_->setFocus();
}

void FormDialog::open()
{
    // Wide enough for a long name in the heading, within reason.
    const int wanted = heading_->sizeHint().grownBy(layout()->contentsMargins()).width();
    const int width = std::max(minimumWidth(), std::min(wanted, fontMetrics().height() * 44));
    if (!testAttribute(Qt::WA_Resized))
        resize(width, layout()->totalHeightForWidth(width));
    // Enter stays with the main button while a button among the contents has the focus.
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(buttons_->isAncestorOf(button));
    QDialog::open();
    // As a proxy for its default button, the box makes Tab jump there and skip the others.
    buttons_->setFocusProxy(nullptr);
    buttons_->setFocusPolicy(Qt::NoFocus);
}

bool FormDialog::event(QEvent* event)
{
    // Qt does not grow a window for text that wraps.
    if (event->type() == QEvent::LayoutRequest && isVisible())
        resize(width(), std::max(height(), layout()->totalHeightForWidth(width())));
    return QDialog::event(event);
}

void FormDialog::setHeading(const QString& heading, const QString& verb)
{
    heading_->setText(heading);
    setAccessibleName(heading);
    submit_->setText(verb);
}

void FormDialog::showProblem(const QString& problem)
{
    problem_->setText(problem);
    problem_->setVisible(!problem.isEmpty());
}

QWidget* FormDialog::labelled(const QString& text, QWidget* field)
{
    field->setAccessibleName(text);
    return boxed(column({new Label(text, &Colors::dimmed), {field, 1}}, 3));
}

} // namespace regwatch::ui
