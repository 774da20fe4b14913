#pragma once

#include <QTextBrowser>

namespace regwatch::ui {

/// Shows a page of the manual, which is compiled into the program, and follows its links.
class ManualPage : public QTextBrowser {
public:
    ManualPage();

protected:
    void doSetSource(const QUrl& url, QTextDocument::ResourceType type) override;

private:
    void follow(const QUrl& link);
    void typeset();
};

} // namespace regwatch::ui
