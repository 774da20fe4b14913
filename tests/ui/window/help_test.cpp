#include "tests/support/test_suite.h"
#include "tests/ui/window/window_fixture.h"
#include "ui/window/help/manual_window.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace regwatch;
using test::WindowFixture;

class HelpTest : public QObject {
    Q_OBJECT

    static void turnTo(const QListWidget* pages, int index)
    {
        QTest::mouseClick(pages->viewport(), Qt::LeftButton, {},
                          pages->visualItemRect(pages->item(index)).center());
    }

private slots:
    void theManualFollowsLinksAndFindsText()
    {
        WindowFixture fixture;
        fixture.press("F1");
        auto* manual = fixture.find<ui::ManualWindow>();
        QVERIFY(manual && QTest::qWaitForWindowExposed(manual));
        auto* page = manual->findChild<QTextBrowser*>();
        auto* search = manual->findChild<QLineEdit*>();
        QVERIFY(page->toPlainText().startsWith("The dashboard"));

        const auto* pages = manual->findChild<QListWidget*>();
        QCOMPARE(pages->item(1)->text(), "The life of a register"); // as in the README
        turnTo(pages, pages->row(pages->findItems("Heartbeat URLs", Qt::MatchExactly).first()));
        QTest::keyClicks(search, "web pages CANNOT ping");
        QTest::keyClick(search, Qt::Key_Return);
        QVERIFY(page->textCursor().hasSelection());
        QTest::mouseClick(page->viewport(), Qt::LeftButton, {}, page->cursorRect().center() - QPoint(10, 0));
        QCOMPARE(page->textCursor().block().text(), "Web pages");
        QVERIFY(page->viewport()->rect().contains(page->cursorRect()));
        QCOMPARE(pages->currentItem()->text(), "Access");

        for (const char* title : {"Heartbeat URLs", "The dashboard"}) {
            QTest::mouseClick(manual->findChild<QPushButton*>(), Qt::LeftButton);
            QCOMPARE(pages->currentItem()->text(), title);
        }
        QVERIFY(page->document()->size().width() <= page->viewport()->width()); // pictures and all
        const QVariant picture =
            page->loadResource(QTextDocument::ImageResource, QUrl("images/dashboard.png"));
        QCOMPARE(picture.value<QImage>().depth(), 32); // not dithered
    }

    void everyPageAndPictureThatTheManualNamesIsInIt()
    {
        WindowFixture fixture;
        fixture.choose({"Help", "Manual"});
        auto* manual = fixture.find<ui::ManualWindow>();
        auto* page = manual->findChild<QTextBrowser*>();
        const auto* pages = manual->findChild<QListWidget*>();
        QStringList named;
        for (int index = 0; index < pages->count(); ++index) {
            turnTo(pages, index);
            for (const QTextFormat& format : page->document()->allFormats()) {
                for (const int property : {QTextFormat::AnchorHref, QTextFormat::ImageName})
                    named += page->source().resolved(format.stringProperty(property)).path();
            }
        }
        QVERIFY(named.contains("/manual/docs/images/dashboard.png"));
        for (const QString& path : named.filter(QRegularExpression(R"(^/manual/.*\.\w+$)")))
            QVERIFY2(QFile::exists(':' + path), qPrintable(path));

        page->setSource(QUrl("qrc:/manual/resources/prometheus-alerts.yml"));
        QCOMPARE(page->toPlainText().trimmed(), test::fileContents(':' + page->source().path()).trimmed());
    }

    void theShortcutsAreThoseOfTheActions()
    {
        WindowFixture fixture;
        fixture.window()->addAction("Salt && &Pepper…", QKeySequence("Ctrl+Alt+F12"));
        fixture.press("Ctrl+/");
        QStringList lines;
        for (QTreeWidgetItemIterator entry(fixture.find<QTreeWidget>()); *entry; ++entry) {
            if (const QTreeWidgetItem* group = (*entry)->parent())
                lines += group->text(0) + " > " + (*entry)->text(0) + ": " + (*entry)->text(1);
        }
        QCOMPARE(lines.filter("Connect"), QStringList{"File > Connect: Ctrl+O"});
        QCOMPARE(lines.filter("Pepper"), QStringList{"Other > Salt & Pepper: Ctrl+Alt+F12"});
        QVERIFY(lines.filter("About").isEmpty());
    }
};

REGWATCH_TEST(HelpTest)
#include "help_test.moc"
