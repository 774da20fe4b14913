#pragma once

#include <QPlainTextEdit>

namespace regwatch::ui {

/// The most of a value that is shown or offered for editing. Laying out a megabyte would freeze the window.
constexpr qsizetype largestShownJson = 8192;

/// Colours the keys, strings and other values of the JSON in an editor, in the editor's theme.
void highlightJson(QPlainTextEdit* editor);

/// Indented JSON with every token as it was sent, in a box as high as its text up to a limit.
class JsonView : public QPlainTextEdit {
    Q_OBJECT

public:
    JsonView(const QString& accessibleName, int mostLines);

    /// Keeps the scroll position.
    void setJson(const QByteArray& json);

protected:
    bool event(QEvent* event) override;

private:
    void fitHeight();

    QByteArray json_;
    int mostLines_;
};

} // namespace regwatch::ui
