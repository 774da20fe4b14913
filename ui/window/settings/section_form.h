#pragma once

#include "ui/window/settings/field_editor.h"
#include "ui/window/settings/settings_draft.h"

class QGridLayout;

namespace regwatch::ui {

class Label;

/// Edits one section of a draft at a time. Below each field is its hint, or what is wrong with it.
class SectionForm : public QWidget {
    Q_OBJECT

public:
    struct Wording {
        QString label;
        QString example; ///< shown in the field while it is empty
        QString hint;
    };

    SectionForm(SettingsDraft* draft, config::Table table);

    void addField(const QString& key, const Wording& wording, const FieldEditor::Choices& choices = {});
    /// For `match` and `except`.
    void addPatternFields();
    void reword(const QString& key, const Wording& wording);
    /// A field that is not offered shows only while it has a value.
    void offer(const QString& key, bool isOffered);

    /// Zero for none.
    void setSection(SettingsDraft::Id id);
    SettingsDraft::Id id() const { return id_; }
    void setReadOnly(bool readOnly);
    /// Null if the form has no such field.
    QWidget* input(const QString& key) const;

signals:
    /// There is a section, and it is another or may have changed. Receivers may reword() and offer().
    void changed(const regwatch::config::Section& section);

private:
    struct Line {
        FieldEditor* editor;
        Label* label;
        Label* note;
        QString hint;
        bool isOffered = true;
    };

    void refresh();
    void explain(const config::Key& key, const Line& line) const;

    SettingsDraft* draft_;
    config::Table table_;
    SettingsDraft::Id id_ = 0;
    QGridLayout* layout_;
    QMap<QString, Line> lines_;
};

} // namespace regwatch::ui
