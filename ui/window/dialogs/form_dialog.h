#pragma once

#include "ui/window/widgets/label.h"
#include "ui/window/widgets/layouts.h"

#include <QDialog>
#include <QPushButton>

class QDialogButtonBox;

namespace regwatch::ui {

/// The shape of every dialog: a heading, contents, a line that says what is wrong, and buttons. It deletes
/// itself when it closes.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    /// Without a `verb` for its main button the dialog can only be closed. `parent` may be null.
    FormDialog(QWidget* parent, const QString& heading, const QString& verb);

    void add(const LayoutEntry& entry);
    /// A further answer, beside the main button.
    QPushButton* addButton(const QString& text);
    /// Makes Enter the harmless answer.
    void preferCancel();

    /// As small as its contents allow, unless it was given a size.
    void open() override;

protected:
    void setHeading(const QString& heading, const QString& verb);
    /// An empty text clears the line.
    void showProblem(const QString& problem);
    QPushButton* submitButton() const { return submit_; }
    /// What the main button does.
    virtual void submit() { accept(); }

    /// A field below its label.
    static QWidget* labelled(const QString& text, QWidget* field);
    bool event(QEvent* event) override;

private:
    Label* heading_;
    Label* problem_;
    QBoxLayout* contents_;
    QDialogButtonBox* buttons_ = nullptr;
    QPushButton* submit_ = nullptr;
    QPushButton* cancel_ = nullptr;
};

} // namespace regwatch::ui
