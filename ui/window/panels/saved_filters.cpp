#include "ui/window/panels/saved_filters.h"

#include "ui/window/dialogs/form_dialog.h"
#include "ui/window/preferences.h"

#include <QLineEdit>

namespace regwatch::ui {
namespace {

using FiltersByTitle = QMap<QString, RowFilter>;

// An array, since a title may hold characters that a key of QSettings may not.
FiltersByTitle loadFilters()
{
    Preferences preferences;
    FiltersByTitle filters;
    for (int index = 1; preferences.contains(QString("filters/%1/title").arg(index)); ++index) {
        const QString group = QString("filters/%1").arg(index);
        filters[preferences.value(group + "/title").toString()] = readFilter(preferences, group);
    }
    return filters;
}

/// Without a filter, it deletes the one of that title.
void storeFilter(const QString& title, const std::optional<RowFilter>& filter)
{
    FiltersByTitle filters = loadFilters();
    if (filter)
        filters[title] = *filter;
    else
        filters.remove(title);

    Preferences preferences;
    preferences.remove("filters");
    int index = 0;
    for (const auto [key, value] : filters.asKeyValueRange()) {
        const QString group = QString("filters/%1").arg(++index);
        preferences.setValue(group + "/title", key);
        writeFilter(preferences, group, value);
    }
}

class SaveFilterDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(regwatch::ui::SaveFilterDialog)

public:
    SaveFilterDialog(RowFilter filter, QWidget* parent)
        : FormDialog(parent, tr("Save this filter"), tr("Save")), filter_(std::move(filter))
    {
        add(Label::paragraph(filter_.summary()));
        add(labelled(tr("Title"), title_));
        title_->setMaxLength(80);
        connect(title_, &QLineEdit::textChanged, this, [this, saved = loadFilters()] {
            submitButton()->setEnabled(!title().isEmpty());
            submitButton()->setText(saved.contains(title()) ? tr("Replace") : tr("Save"));
        });
        title_->setText(filter_.summary());
        title_->selectAll();
        title_->setFocus();
    }

private:
    QString title() const { return cleanedInput(title_->text()).simplified(); }

    void submit() override
    {
        storeFilter(title(), filter_);
        Preferences preferences;
        preferences.sync();
        if (preferences.status() == QSettings::AccessError)
            return showProblem(tr("Cannot write %1.").arg(preferences.fileName()));
        accept();
    }

    RowFilter filter_;
    QLineEdit* title_ = new QLineEdit;
};

} // namespace

void writeFilter(QSettings& settings, const QString& group, const RowFilter& filter)
{
    settings.setValue(group + "/name", filter.name);
    settings.setValue(group + "/value", filter.value);
    settings.setValue(group + "/metadata", filter.metadata);
    settings.setValue(group + "/state", int(filter.state));
    settings.setValue(group + "/branch", QString::fromUtf8(filter.branch));
}

RowFilter readFilter(const QSettings& settings, const QString& group)
{
    const auto state = StateFilter(settings.value(group + "/state").toInt());
    return {.name = settings.value(group + "/name").toString(),
            .value = settings.value(group + "/value").toString(),
            .metadata = settings.value(group + "/metadata").toString(),
            .state = stateFilterName(state).isEmpty() ? StateFilter::All : state,
            .branch = settings.value(group + "/branch").toString().toUtf8()};
}

SavedFilters::SavedFilters(std::function<RowFilter()> present, QWidget* parent)
    : QMenu(tr("&Saved Filters"), parent), present_(std::move(present)),
      deletions_(new QMenu(tr("&Delete"), this))
{
    connect(this, &QMenu::aboutToShow, this, &SavedFilters::fill); // another window may have changed them
}

void SavedFilters::fill()
{
    clear();
    deletions_->clear();
    const RowFilter present = present_();
    const FiltersByTitle filters = loadFilters();
    for (auto saved = filters.begin(); saved != filters.end(); ++saved) {
        const QString text = QString(saved.key()).replace('&', "&&");
        QAction* action = addAction(text, this, [this, filter = *saved] { emit chosen(filter); });
        action->setCheckable(true);
        action->setChecked(*saved == present);
        deletions_->addAction(text, this, [title = saved.key()] { storeFilter(title, {}); });
    }
    addSeparator();
    addAction(tr("&Save This Filter…"), this, [this, present] {
        (new SaveFilterDialog(present, parentWidget()))->open();
    })->setEnabled(present != RowFilter());
    addMenu(deletions_)->setEnabled(!filters.isEmpty());
}

} // namespace regwatch::ui
