#include "ui/window/settings/section_page.h"

#include "core/config/secrets.h"
#include "ui/window/widgets/label.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/plain_views.h"

#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>

namespace regwatch::ui {

SectionPage::SectionPage(SettingsDraft* draft, config::Table table, const QString& introduction)
    : draft_(draft), table_(table), form_(new SectionForm(draft, table)),
      list_(makePlainList("sections", introduction)), add_(new QPushButton(tr("Add"))),
      remove_(new QPushButton(tr("Remove"))), scroller_(new QScrollArea),
      details_(boxed(column({{scroller_, 1}}, 10)))
{
    QWidget* chooser = boxed(column({{list_, 1}, row({add_, remove_})}));
    chooser->setFixedWidth(std::max(fontMetrics().height() * 13, chooser->minimumSizeHint().width()));

    scroller_->setWidget(boxed(column({form_, {}}, 0, {0, 0, 4, 0})));
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    Label* none = Label::paragraph(tr("There is none yet. Click Add to make one."));
    none->setAlignment(Qt::AlignCenter);
    nothingYet_ = none;
    setLayout(
        column({Label::paragraph(introduction), {row({chooser, {details_, 1}, {none, 1}}, 16), 1}}, 12));
    chooser->setVisible(config::specOf(table).most > 1);

    connect(draft, &SettingsDraft::rearranged, this, &SectionPage::fillList);
    connect(draft, &SettingsDraft::changed, this, &SectionPage::labelList);
    connect(list_, &QListWidget::currentRowChanged, this, &SectionPage::showCurrent);
    connect(add_, &QPushButton::clicked, this,
            [this] { goTo({draft_->add(blankSection()), config::keysOf({table_}).first().name}); });
    connect(remove_, &QPushButton::clicked, this, [this] { draft_->remove(form_->id()); });
}

void SectionPage::setReadOnly(bool readOnly)
{
    isReadOnly_ = readOnly;
    form_->setReadOnly(readOnly);
    add_->setEnabled(!readOnly && ids_.size() < config::specOf(table_).most);
    remove_->setEnabled(!readOnly && !ids_.isEmpty());
}

void SectionPage::goTo(const SettingsDraft::Place& place)
{
    list_->setCurrentRow(int(ids_.indexOf(place.id)));
    if (QWidget* input = form_->input(place.key)) {
        input->setFocus(Qt::TabFocusReason); // which selects its text
        scroller_->ensureWidgetVisible(input);
    }
}

void SectionPage::setFooter(QWidget* footer)
{
    details_->layout()->addWidget(hairline());
    details_->layout()->addWidget(footer);
}

void SectionPage::fillList()
{
    ids_ = draft_->ids(table_);
    const int neighbour = std::min(std::max(list_->currentRow(), 0), int(ids_.size()) - 1);
    {
        const QSignalBlocker whileFilling(list_);
        list_->clear();
        list_->addItems(QStringList(ids_.size()));
        list_->setCurrentRow(ids_.contains(form_->id()) ? int(ids_.indexOf(form_->id())) : neighbour);
    }
    showCurrent();
    setReadOnly(isReadOnly_);
}

void SectionPage::labelList()
{
    for (int index = 0; index < ids_.size(); ++index) {
        const config::Section& section = draft_->section(ids_[index]);
        const QString name = section.values.value("name", section.values.value("match")).join(", ");
        const bool isMarked = draft_->needsAttention(ids_[index]) || config::lacksSecrets(section);
        const QString unnamed = section.values.contains("ttl") ? tr("All") : tr("(new)");
        list_->item(index)->setText((isMarked ? "⚠ " : "") + (name.isEmpty() ? unnamed : name));
    }
}

void SectionPage::showCurrent()
{
    form_->setSection(ids_.value(list_->currentRow()));
    details_->setVisible(form_->id() != 0);
    nothingYet_->setVisible(form_->id() == 0);
}

} // namespace regwatch::ui
