#pragma once

#include <QTextBrowser>

namespace regwatch::ui {

/// Shows a page of the manual, which is compiled into the program, and follows its links.
class ManualPage : public QTextBrowser {
public:
    ManualPage();

    /// Fits pictures to the page, and shows other files as plain text.
    QVariant loadResource(int type, const QUrl& name) override;

private:
    void follow(const QUrl& link);
    void goToHeading(const QUrl& url);
    void typeset();
};

} // namespace regwatch::ui
