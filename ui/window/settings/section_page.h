#pragma once

#include "ui/window/settings/section_form.h"

class QBoxLayout;
class QListWidget;
class QPushButton;
class QScrollArea;

namespace regwatch::ui {

/// A page of the settings for one table of the configuration: a form and, if there can be several sections, a
/// list of them. A subclass adds the fields.
class SectionPage : public QWidget {
    Q_OBJECT

public:
    /// `introduction` says what the page is for.
    SectionPage(SettingsDraft* draft, config::Table table, const QString& introduction);

    config::Table table() const { return table_; }
    void setReadOnly(bool readOnly);
    void goTo(const SettingsDraft::Place& place);

protected:
    SettingsDraft* draft() const { return draft_; }
    SectionForm* form() const { return form_; }
    /// Below the form, where it does not scroll away.
    void setFooter(QWidget* footer);
    /// What Add starts with.
    virtual config::Section blankSection() const { return {table_}; }

private:
    void fillList();
    void labelList();
    void showCurrent();

    SettingsDraft* draft_;
    config::Table table_;
    SectionForm* form_;
    QListWidget* list_;
    QPushButton* add_;
    QPushButton* remove_;
    QScrollArea* scroller_;
    QWidget* details_;
    QWidget* nothingYet_;
    QList<SettingsDraft::Id> ids_; ///< of the list's rows
    bool isReadOnly_ = false;
};

} // namespace regwatch::ui
