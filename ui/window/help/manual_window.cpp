#include "ui/window/help/manual_window.h"

#include "ui/window/help/manual_page.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/plain_views.h"

#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>

namespace regwatch::ui {
namespace {

QString readManualFile(const QString& path)
{
    QFile file(":/manual/" + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QString();
}

/// The README, and then the other pages in the order of the table at its end, each by its first line.
QListWidget* listManualPages()
{
    QStringList paths;
    for (const QString& name : QDir(":/manual/docs").entryList({"*.md"}))
        paths += "docs/" + name;
    const QString readme = readManualFile("README.md");
    std::ranges::stable_sort(paths, {}, [&](const QString& path) { return readme.lastIndexOf(path + ')'); });
    paths.prepend("README.md");

    QListWidget* list = makePlainList("manualPages", ManualWindow::tr("Pages"));
    for (const QString& path : std::as_const(paths)) {
        const QString title = readManualFile(path).section('\n', 0, 0).remove('#').remove('`').trimmed();
        (new QListWidgetItem(title, list))->setData(Qt::UserRole, QUrl("qrc:/manual/" + path));
    }
    list->setFixedWidth(list->fontMetrics().height() * 14);
    return list;
}

} // namespace

void ManualWindow::showFor(QWidget* window)
{
    auto* manual = window->findChild<ManualWindow*>();
    if (!manual)
        manual = new ManualWindow(window);
    manual->show();
    manual->activateWindow();
}

ManualWindow::ManualWindow(QWidget* window) : QDialog(window, Qt::Window)
{
    auto* page = new ManualPage;
    QListWidget* contents = listManualPages();
    auto* back = new QPushButton(tr("Back"));
    auto* search = new QLineEdit;
    setWindowTitle(tr("regwatch manual"));
    page->setAccessibleName(windowTitle());
    back->setAutoDefault(false);
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);
    search->setPlaceholderText(tr("Find on this page"));
    search->setAccessibleName(search->placeholderText());
    addAction({}, QKeySequence::Find, search, qOverload<>(&QWidget::setFocus));
    setLayout(row({contents, {column({row({back, {search, 1}}), page}), 1}}, 10, {10, 10, 10, 10}));

    connect(back, &QPushButton::clicked, page, &QTextBrowser::backward);
    connect(page, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(contents, &QListWidget::currentItemChanged, page,
            [page](const QListWidgetItem* item) { page->setSource(item->data(Qt::UserRole).toUrl()); });
    connect(page, &QTextBrowser::sourceChanged, contents, [contents](const QUrl& url) {
        const QSignalBlocker withoutLoading(contents);
        for (int index = 0; index < contents->count(); ++index) {
            if (contents->item(index)->data(Qt::UserRole).toUrl().path() == url.path())
                contents->setCurrentRow(index);
        }
    });
    connect(search, &QLineEdit::returnPressed, page, [page, search] {
        if (page->find(search->text()))
            return;
        page->moveCursor(QTextCursor::Start);
        page->find(search->text());
    });

    const int line = fontMetrics().height();
    resize(QSize(72 * line, 52 * line).boundedTo(screen()->availableSize() * 0.85));
    show(); // first, since pictures are fitted to the page's width
    page->setSource(QUrl("qrc:/manual/docs/dashboard.md"));
    page->setFocus();
}

} // namespace regwatch::ui
