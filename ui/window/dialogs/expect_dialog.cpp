#include "ui/window/dialogs/expect_dialog.h"

#include "core/text/duration.h"
#include "core/text/name_list.h"
#include "ui/window/actions/action_text.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace regwatch::ui {

ExpectDialog::ExpectDialog(Session* session, QWidget* parent)
    : ActionDialog(session, {}, parent), names_(new QPlainTextEdit), count_(new Label({}, &Colors::dimmed))
{
    const ActionText text = ActionText::of(Action::Kind::Expect);
    setHeading(text.heading, text.verb);
    add(Label::paragraph(text.effect, nullptr));
    names_->setObjectName("names");
    names_->setTabChangesFocus(true);
    names_->setLineWrapMode(QPlainTextEdit::NoWrap);
    names_->setPlaceholderText(tr("Paste a column from a spreadsheet"));
    add(labelled(tr("Names, one on each line"), names_));
    within_ = durationField(text.lengthName, "1h");
    add(row({new Label(text.lengthLabel), within_, {}, count_}));
    addNoteField();
    connect(names_, &QPlainTextEdit::textChanged, this, &ExpectDialog::check);
    names_->setFocus();
    check();
}

std::optional<Action> ExpectDialog::action() const
{
    count_->setText({});
    const QList<QByteArray> names = parseNameList(names_->toPlainText());
    if (names.isEmpty())
        return std::nullopt;
    count_->setText(tr("%Ln name(s)", nullptr, int(names.size())));
    return Action{.kind = Action::Kind::Expect, .names = names, .length = read(within_, parseLength)};
}

} // namespace regwatch::ui
