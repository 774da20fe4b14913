#include "ui/window/settings/section_form.h"

#include "core/config/secrets.h"
#include "ui/window/widgets/label.h"
#include "ui/window/widgets/layouts.h"

#include <QGridLayout>

namespace regwatch::ui {

SectionForm::SectionForm(SettingsDraft* draft, config::Table table)
    : draft_(draft), table_(table), layout_(new QGridLayout(this))
{
    layout_->setContentsMargins({});
    layout_->setHorizontalSpacing(12);
    layout_->setVerticalSpacing(8);
    layout_->setColumnStretch(1, 1);
    connect(draft, &SettingsDraft::changed, this, &SectionForm::refresh);
}

void SectionForm::addField(const QString& key, const Wording& wording, const FieldEditor::Choices& choices)
{
    const QList<config::Key> keys = config::keysOf({table_});
    const auto known = std::ranges::find(keys, key, &config::Key::name);
    Q_ASSERT(known != keys.end());
    const Line line{choices.isEmpty() ? FieldEditor::create(*known) : FieldEditor::create(choices), new Label,
                    Label::paragraph()};
    line.editor->input()->setObjectName(key);
    line.note->setObjectName(key + " note");
    line.label->setFixedHeight(std::max(fontMetrics().height() + 8, 26)); // level with a field's first line
    // Not a QFormLayout, which cuts off wrapped notes once it has hidden rows.
    layout_->addWidget(line.label, int(lines_.size()), 0, Qt::AlignTop);
    layout_->addWidget(boxed(column({line.editor, line.note}, 3)), int(lines_.size()), 1, Qt::AlignTop);
    connect(line.editor, &FieldEditor::edited, this,
            [this, key](const QStringList& texts) { draft_->set(id_, key, texts); });
    lines_.insert(key, line);
    reword(key, wording);
}

void SectionForm::addPatternFields()
{
    addField("match",
             {tr("Registers"), tr("All"), tr("One pattern a line, as in the name filter: site3.*.temp")});
    addField("except", {tr("Except"), tr("None")});
}

void SectionForm::reword(const QString& key, const Wording& wording)
{
    Line& line = *lines_.find(key);
    line.label->setText(wording.label);
    line.label->setMinimumWidth(line.label->sizeHint().width());
    line.editor->input()->setAccessibleName(wording.label);
    line.editor->setExample(wording.example);
    line.hint = wording.hint;
}

void SectionForm::offer(const QString& key, bool isOffered)
{
    lines_.find(key)->isOffered = isOffered;
}

void SectionForm::setSection(SettingsDraft::Id id)
{
    id_ = id;
    if (id == 0)
        return;
    for (const auto& [key, line] : lines_.asKeyValueRange())
        line.editor->setTexts(draft_->section(id).values.value(key));
    refresh();
}

void SectionForm::setReadOnly(bool readOnly)
{
    for (const Line& line : std::as_const(lines_))
        line.editor->setReadOnly(readOnly);
}

QWidget* SectionForm::input(const QString& key) const
{
    return lines_.contains(key) ? lines_.find(key)->editor->input() : nullptr;
}

void SectionForm::refresh()
{
    if (id_ == 0)
        return;
    const config::Section& section = draft_->section(id_);
    emit changed(section);
    for (const config::Key& key : config::keysOf(section)) {
        const auto line = lines_.constFind(key.name);
        if (line == lines_.cend())
            continue;
        const bool isShown =
            key.need != config::Key::Need::Unused && (line->isOffered || section.values.contains(key.name));
        line->label->setVisible(isShown);
        line->editor->parentWidget()->setVisible(isShown);
        explain(key, *line);
    }
}

void SectionForm::explain(const config::Key& key, const Line& line) const
{
    const auto say = [&](const QString& text, Tone tone) {
        line.note->say(text, tone);
        line.note->setVisible(!text.isEmpty());
        line.editor->input()->setAccessibleDescription(text);
    };
    const QString text = draft_->section(id_).text(key.name);
    if (const QString mistake = draft_->mistake(id_, key.name); !mistake.isEmpty())
        say(mistake.left(1).toUpper() + mistake.mid(1), &Colors::critical);
    else if (const QString conflict = draft_->conflict(id_, key.name); !conflict.isEmpty())
        say(conflict, &Colors::late);
    else if (key.holdsSecret() && config::isMissingSecret(text))
        say(tr("Backups leave secrets out. Type this again."), &Colors::late);
    else if (key.holdsSecret() && config::hasPlaceholder(text))
        say(tr("Saved, and hidden because it is a secret. Type to replace it."), &Colors::dimmed);
    else
        say(line.hint, &Colors::dimmed);
}

} // namespace regwatch::ui
