#include "ui/window/panels/filter_bar.h"

#include "ui/format/format.h"
#include "ui/window/widgets/layouts.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace regwatch::ui {

FilterBar::FilterBar() : state_(new QComboBox)
{
    setLayout(row({}));
    name_ = addField(tr("Filter by name"), tr("Filter by name"),
                     tr("A part of the name, or a pattern such as site?.*.temp"), 4);
    value_ = addField(tr("Value"), tr("Filter by value"),
                      tr("A part of the value, or a comparison such as > 30 or battery < 10"), 2);
    metadata_ = addField(tr("Metadata"), tr("Filter by metadata"),
                         tr("A part of the metadata, or a comparison such as room = cellar"), 2);
    name_->setObjectName("nameFilter");
    value_->setObjectName("valueFilter");
    metadata_->setObjectName("metadataFilter");
    setFocusProxy(name_);

    state_->setObjectName("stateFilter");
    state_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    state_->setMinimumContentsLength(9);
    state_->setAccessibleName(tr("Filter by state"));
    for (int state = 0; !stateFilterName(StateFilter(state)).isEmpty(); ++state)
        state_->addItem(stateFilterName(StateFilter(state)), state);
    state_->view()->setMinimumWidth(state_->view()->sizeHintForColumn(0) + 2 * fontMetrics().height());
    layout()->addWidget(state_);
    connect(state_, &QComboBox::activated, this, &FilterBar::publish);

    typing_.setSingleShot(true);
    typing_.setInterval(120ms); // filtering a large table for each letter would make typing lag
    connect(&typing_, &QTimer::timeout, this, &FilterBar::publish);
}

QLineEdit* FilterBar::addField(const QString& placeholder, const QString& name, const QString& help,
                               int stretch)
{
    auto* field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(name);
    field->setToolTip(format::toolTip(help));
    field->setMinimumWidth(fontMetrics().horizontalAdvance(placeholder) + fontMetrics().height());
    field->setClearButtonEnabled(true);
    connect(field, &QLineEdit::textChanged, &typing_, qOverload<>(&QTimer::start));
    static_cast<QBoxLayout*>(layout())->addWidget(field, stretch);
    return field;
}

RowFilter FilterBar::filter() const
{
    return {.name = name_->text(),
            .value = value_->text(),
            .metadata = metadata_->text(),
            .state = StateFilter(state_->currentData().toInt())};
}

void FilterBar::setFilter(const RowFilter& filter)
{
    name_->setText(filter.name);
    value_->setText(filter.value);
    metadata_->setText(filter.metadata);
    state_->setCurrentIndex(state_->findData(int(filter.state)));
    setCompact(isCompact_);
    publish();
}

void FilterBar::setCompact(bool isCompact)
{
    isCompact_ = isCompact;
    for (QLineEdit* field : {value_, metadata_})
        field->setVisible(!isCompact || !field->text().isEmpty());
}

void FilterBar::showBranch(const QByteArray& branch)
{
    name_->setPlaceholderText(branch.isEmpty() ? name_->accessibleName()
                                               : tr("Filter in %1").arg(format::branch(branch)));
}

void FilterBar::publish()
{
    typing_.stop();
    emit changed();
}

void FilterBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        setFilter({});
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
               event->key() == Qt::Key_Down) {
        publish();
        emit finished();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace regwatch::ui
