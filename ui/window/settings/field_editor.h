#pragma once

#include "core/config/fields.h"

#include <QWidget>

namespace regwatch::ui {

/// The input for one key of the configuration.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    /// Each is a value and its name for people.
    using Choices = QList<std::pair<QString, QString>>;

    /// One line, one that hides what is typed, or several lines, as the key needs.
    static FieldEditor* create(const config::Key& key);
    static FieldEditor* create(const Choices& choices);

    virtual void setTexts(const QStringList& texts) = 0;
    /// Shown while it is empty.
    virtual void setExample(const QString& text) = 0;
    virtual void setReadOnly(bool readOnly) = 0;
    QWidget* input() const { return focusProxy(); }

signals:
    /// By the user alone.
    void edited(const QStringList& texts);

protected:
    explicit FieldEditor(QWidget* input);
};

} // namespace regwatch::ui
