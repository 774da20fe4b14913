#include "ui/window/settings/field_editor.h"

#include "core/config/secrets.h"
#include "ui/window/widgets/layouts.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace regwatch::ui {
namespace {

QStringList unlessEmpty(const QString& text)
{
    return text.isEmpty() ? QStringList() : QStringList{text};
}

class LineEditor : public FieldEditor {
public:
    explicit LineEditor(const config::Key& key) : FieldEditor(new QLineEdit)
    {
        if (key.form == config::Key::Form::Secret)
            line_->setEchoMode(QLineEdit::Password);
        connect(line_, &QLineEdit::textEdited, this,
                [this, key](const QString& text) { emit edited(unlessEmpty(key.cleaned(text))); });
        if (!key.holdsSecret())
            return;
        // A hidden secret can only be replaced whole.
        const auto selectHidden = [this] {
            if (line_->hasFocus() && config::hasPlaceholder(line_->text()) && !line_->isModified())
                line_->selectAll();
        };
        connect(line_, &QLineEdit::selectionChanged, this, selectHidden, Qt::QueuedConnection);
        connect(line_, &QLineEdit::cursorPositionChanged, this, selectHidden, Qt::QueuedConnection);
    }

    void setTexts(const QStringList& texts) override
    {
        line_->setText(texts.value(0));
        line_->setCursorPosition(0);
    }
    void setExample(const QString& text) override { line_->setPlaceholderText(text); }
    void setReadOnly(bool readOnly) override { line_->setReadOnly(readOnly); }

private:
    QLineEdit* line_ = static_cast<QLineEdit*>(input());
};

class LinesEditor : public FieldEditor {
public:
    explicit LinesEditor(const config::Key& key) : FieldEditor(new QPlainTextEdit)
    {
        lines_->setTabChangesFocus(true);
        lines_->setLineWrapMode(QPlainTextEdit::NoWrap);
        lines_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(lines_, &QPlainTextEdit::textChanged, this, [this, key] {
            fitHeight();
            const QString text = lines_->toPlainText();
            QStringList texts;
            for (const QString& part :
                 key.form == config::Key::Form::List ? text.split('\n') : QStringList{text})
                texts += unlessEmpty(key.cleaned(part));
            emit edited(texts);
        });
        fitHeight();
    }

    void setTexts(const QStringList& texts) override
    {
        const QSignalBlocker notByTheUser(this);
        lines_->setPlainText(texts.join('\n'));
    }
    void setExample(const QString& text) override { lines_->setPlaceholderText(text); }
    void setReadOnly(bool readOnly) override { lines_->setReadOnly(readOnly); }

private:
    void fitHeight()
    {
        constexpr int mostLines = 5;
        const int count = lines_->blockCount();
        const int margin = lines_->frameWidth() + int(lines_->document()->documentMargin());
        lines_->setVerticalScrollBarPolicy(count > mostLines ? Qt::ScrollBarAsNeeded
                                                             : Qt::ScrollBarAlwaysOff);
        lines_->setFixedHeight(std::min(count, mostLines) * (fontMetrics().lineSpacing() + 1) + 2 * margin +
                               1);
    }

    QPlainTextEdit* lines_ = static_cast<QPlainTextEdit*>(input());
};

class ChoiceEditor : public FieldEditor {
public:
    explicit ChoiceEditor(const Choices& choices) : FieldEditor(new QComboBox)
    {
        for (const auto& [value, name] : choices)
            box_->addItem(name, value);
        connect(box_, &QComboBox::activated, this, [this] { emit edited({box_->currentData().toString()}); });
    }

    void setTexts(const QStringList& texts) override
    {
        box_->setCurrentIndex(box_->findData(texts.value(0)));
    }
    void setExample(const QString& text) override { box_->setPlaceholderText(text); }
    void setReadOnly(bool readOnly) override { box_->setDisabled(readOnly); }

private:
    QComboBox* box_ = static_cast<QComboBox*>(input());
};

} // namespace

FieldEditor::FieldEditor(QWidget* input)
{
    setLayout(column({input}));
    setFocusProxy(input);
}

FieldEditor* FieldEditor::create(const config::Key& key)
{
    if (key.form == config::Key::Form::List || key.form == config::Key::Form::Lines)
        return new LinesEditor(key);
    return new LineEditor(key);
}

FieldEditor* FieldEditor::create(const Choices& choices)
{
    return new ChoiceEditor(choices);
}

} // namespace regwatch::ui
