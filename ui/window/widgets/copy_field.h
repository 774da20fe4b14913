#pragma once

#include <QWidget>

class QPlainTextEdit;
class QPushButton;

namespace regwatch::ui {

/// A long line to take elsewhere, such as a command, with a button that copies it.
class CopyField : public QWidget {
    Q_OBJECT

public:
    explicit CopyField(const QString& accessibleName);

    void setText(const QString& text);
    QString text() const;

private:
    QPlainTextEdit* text_;
    QPushButton* copy_;
};

/// A button that puts `text()` on the clipboard, and says so for a moment.
QPushButton* copyButton(const QString& label, std::function<QString()> text);

} // namespace regwatch::ui
