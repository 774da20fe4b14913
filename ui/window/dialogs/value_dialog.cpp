#include "ui/window/dialogs/value_dialog.h"

#include "core/base/names.h"
#include "core/base/text.h"
#include "core/json/json_reader.h"
#include "core/text/duration.h"
#include "core/text/json_text.h"
#include "core/text/typed_value.h"
#include "ui/window/actions/action_text.h"
#include "ui/window/session.h"
#include "ui/window/widgets/json_view.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QLineEdit>
#include <QRadioButton>

namespace regwatch::ui {
namespace {

QString typeName(JsonType type)
{
    switch (type) {
    case JsonType::Null:
        return ValueDialog::tr("Null");
    case JsonType::Boolean:
        return ValueDialog::tr("Boolean");
    case JsonType::Number:
        return ValueDialog::tr("Number");
    case JsonType::String:
        return ValueDialog::tr("Text");
    case JsonType::Array:
        return ValueDialog::tr("Array");
    case JsonType::Object:
        return ValueDialog::tr("Object");
    }
    return {};
}

} // namespace

ValueDialog::ValueDialog(Session* session, Action::Kind kind, Target target, QWidget* parent,
                         const QByteArray& namePrefix)
    : ActionDialog(session, std::move(target), parent), choices_(new QButtonGroup(this)),
      name_(new QLineEdit(QString::fromUtf8(namePrefix))), value_(new QPlainTextEdit),
      parsed_(new Label({}, &Colors::dimmed)), metadata_(new QLineEdit),
      restart_(new QCheckBox(tr("Restart the countdown with a TTL of"))),
      ttlLabel_(new Label(tr("Expires after a TTL of"))), ttl_(durationField(tr("TTL"), "1m")),
      lengthLabel_(new Label), length_(durationField(ActionText::of(Action::Kind::Hold).lengthName, "10m")),
      warning_(Label::paragraph({}, &Colors::late))
{
    name_->setObjectName("name");
    name_->setPlaceholderText("site1.room2.temperature");
    value_->setFixedHeight(fontMetrics().height() * 6);
    value_->installEventFilter(this);
    highlightJson(value_);
    parsed_->setObjectName("reading");
    metadata_->setObjectName("metadata");
    metadata_->setFont(codeFont());
    metadata_->setMaxLength(int(limits::registerBytes));
    length_->setObjectName("length");

    QWidget* nameField = labelled(tr("Name"), name_);
    QWidget* metadataField = labelled(tr("Metadata"), metadata_);
    setFields_ = boxed(column({metadataField, row({restart_, ttlLabel_, ttl_, {}})}, 10));
    lengthFields_ = boxed(row({lengthLabel_, length_, {}}));
    add(nameField);
    if (!isNew())
        addChoices(kind);
    add(column({labelled(tr("Value"), value_), parsed_}, 3));
    add(setFields_);
    add(lengthFields_);
    addNoteField();
    add(column({warning_, {}}));
    nameField->setVisible(isNew());
    metadataField->setVisible(isNew() || this->target().isSingle());

    fillIn();
    adapt();
    showParsedValue();
    check();
    (isNew() ? static_cast<QWidget*>(name_) : value_)->setFocus();

    const auto edited = [this] {
        adapt();
        check();
    };
    connect(choices_, &QButtonGroup::idToggled, this, edited);
    connect(restart_, &QCheckBox::toggled, this, edited);
    connect(name_, &QLineEdit::textChanged, this, edited);
    connect(metadata_, &QLineEdit::textChanged, this, edited);
    connect(value_, &QPlainTextEdit::textChanged, this, edited);
    connect(value_, &QPlainTextEdit::textChanged, this, &ValueDialog::showParsedValue);
    connect(session->feed(), &LiveFeed::statusChanged, this, &ValueDialog::adapt); // it may expire meanwhile
}

void ValueDialog::addChoices(Action::Kind kind)
{
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(6);
    grid->setColumnStretch(1, 1);
    for (const Action::Kind choice : ActionText::kindsInMenuOrder()) {
        if (!specOf(choice).takesValue())
            continue;
        const ActionText text = ActionText::of(choice);
        const int line = int(choices_->buttons().size());
        auto* button = new QRadioButton(text.choice);
        button->setAccessibleDescription(text.effect);
        button->setChecked(choice == kind);
        choices_->addButton(button, int(choice));
        Label* explanation = Label::paragraph(text.effect);
        explanation->setContentsMargins(0, 2, 0, 0);
        grid->addWidget(button, line, 0, Qt::AlignTop);
        grid->addWidget(explanation, line, 1);
    }
    add(grid);
}

void ValueDialog::fillIn()
{
    const Register* present = existing();
    metadata_->setPlaceholderText(R"({"unit":"celsius"})");
    if (!present || isNew())
        return;
    if (present->shownValue().size() <= largestShownJson)
        value_->setPlainText(indentedJson(present->shownValue()));
    value_->selectAll();
    if (present->metadata.size() <= largestShownJson)
        metadata_->setText(QString::fromUtf8(present->metadata));
    else
        metadata_->setPlaceholderText(tr("Too large to edit here; it stays as it is"));
    const QSignalBlocker unchecked(ttl_);
    ttl_->setText(formatDuration(present->ttl));
}

void ValueDialog::adapt()
{
    const bool isSet = kind() == Action::Kind::Set;
    const ActionSpec& spec = specOf(kind());
    const ActionText text = ActionText::of(kind());
    if (isNew())
        setHeading(tr("New register"), creates() ? tr("Create") : text.verb);
    else
        setHeading(text.heading.arg(target().title()), text.verb);

    setFields_->setVisible(isSet);
    lengthFields_->setVisible(spec.has(ActionSpec::NeedsLength));
    lengthLabel_->setText(text.lengthLabel);

    value_->setPlaceholderText(spec.has(ActionSpec::NeedsValue)
                                   ? tr("A number, true, false, text or any JSON")
                                   : tr("Leave empty to hold the present value"));
    restart_->setVisible(!creates());
    ttlLabel_->setVisible(creates());
    ttl_->setEnabled(creates() || restart_->isChecked());

    const Register* present = existing();
    QString warning;
    if (isNew() && !creates())
        warning = tr("This register exists: its value will be replaced.");
    else if (!isNew() && creates())
        warning = isSet ? tr("This register is not live: setting it creates it anew.")
                        : tr("This register is not live.");
    else if (isSet && present && !present->held.isEmpty())
        warning = tr("This register is held: consumers see the held value until it is released.");
    if (isSet && present && present->missing)
        warning = (warning + ' ' + tr("This register stays silent until its device writes again.")).trimmed();
    warning_->setText(warning);
    warning_->setVisible(!warning.isEmpty());
}

void ValueDialog::showParsedValue()
{
    try {
        const QByteArray json = parseTypedValue(value_->toPlainText());
        parsed_->setText(tr("%1: %2").arg(typeName(typeOf(view(json))), excerpt(view(json), 200)));
    } catch (const Error&) { // check() reports it
        parsed_->setText(tr("Shift+Enter starts a new line"));
    }
}

bool ValueDialog::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == value_ && event->type() == QEvent::KeyPress) {
        auto* press = static_cast<QKeyEvent*>(event);
        if (press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter) {
            if (press->modifiers() & Qt::ShiftModifier)
                value_->insertPlainText("\n");
            else
                keyPressEvent(press);
            return true;
        }
    }
    return ActionDialog::eventFilter(watched, event);
}

Action::Kind ValueDialog::kind() const
{
    return isNew() ? Action::Kind::Set : Action::Kind(choices_->checkedId());
}

QByteArray ValueDialog::singleName() const
{
    return isNew()               ? name_->text().trimmed().toUtf8()
           : target().isSingle() ? target().names.first()
                                 : QByteArray();
}

const Register* ValueDialog::existing() const
{
    return session()->feed()->rows().find(singleName());
}

bool ValueDialog::creates() const
{
    return (isNew() || target().isSingle()) && (!existing() || existing()->state != State::Active);
}

QByteArray ValueDialog::typedMetadata() const
{
    if (metadata_->text().trimmed().isEmpty())
        return {};
    try {
        const QByteArray json = parseTypedValue(metadata_->text());
        if (typeOf(view(json)) == JsonType::Object)
            return json;
    } catch (const Error& error) {
        throw Error(tr("%1: %2").arg(tr("Metadata"), error.message()));
    }
    throw Error(tr("Metadata must be a JSON object, such as %1").arg(R"({"unit":"celsius"})"));
}

std::optional<Action> ValueDialog::action() const
{
    Action action = target().action(kind());
    if (const QString typed = value_->toPlainText(); !typed.trimmed().isEmpty())
        action.value = parseTypedValue(typed);
    const ActionSpec& spec = specOf(action.kind);
    if (spec.has(ActionSpec::NeedsLength))
        action.length = read(length_, parseLength);
    if (action.kind == Action::Kind::Set) {
        // Metadata that was too large to show leaves the field empty, and must stay.
        if (metadata_->isModified() || (creates() && (isNew() || !metadata_->text().isEmpty())))
            action.metadata = typedMetadata();
        if (restart_->isChecked() || creates())
            action.ttl = read(ttl_, parseLength);
    }
    if (isNew()) {
        if (singleName().isEmpty())
            return {};
        checkName(view(singleName()));
        action.names = {singleName()};
    }
    return action.value.isEmpty() && spec.has(ActionSpec::NeedsValue) ? std::nullopt : std::optional(action);
}

} // namespace regwatch::ui
