#include "tests/support/test_suite.h"
#include "tests/ui/window/window_fixture.h"
#include "ui/models/branch_model.h"
#include "ui/views/branch_tree.h"

#include <QApplication>
#include <QClipboard>

using namespace regwatch;
using test::WindowFixture;

class FiltersTest : public QObject {
    Q_OBJECT

private slots:
    void downSelectsTheMatch()
    {
        WindowFixture fixture({"a.x", "b.pump2", "pump", "c.z"});
        fixture.clickRow("a.x");
        for (const auto& [typed, match] : {std::pair("PUMP", "b.pump2"), {"pump", "pump"}, {"z", "c.z"}}) {
            fixture.press("Ctrl+F");
            fixture.type(typed);
            fixture.press("Down");
            fixture.press("Ctrl+H");
            QVERIFY(fixture.visibleText().contains(QString("Hold ") + match));
            fixture.press("Esc");
        }
    }

    void findsANameInAnyScriptAfterItWasWrittenAgain()
    {
        WindowFixture fixture({"a.x", "Склад.Дверь"});
        fixture.source.put("Склад.Дверь", "2");
        fixture.settle();
        fixture.press("Ctrl+F");
        QApplication::clipboard()->setText("СКЛАД.дв*");
        fixture.press("Ctrl+V");
        QTRY_COMPARE(fixture.shownNames(), QStringList{"Склад.Дверь"});
    }

    void searchesMetadata()
    {
        WindowFixture fixture;
        fixture.source.put({.name = "a.x", .value = "1", .metadata = R"({"room":"Cellar","floor":-1})"});
        fixture.source.put({.name = "a.y", .value = "1", .metadata = R"({"room":"attic","floor":3})"});
        fixture.settle();
        fixture.fill("metadataFilter", "cellar");
        QTRY_COMPARE(fixture.shownNames(), QStringList{"a.x"});
        fixture.fill("metadataFilter", "floor > 0");
        QTRY_COMPARE(fixture.shownNames(), QStringList{"a.y"});
    }

    void theLastFilterReturnsAndSaysSo()
    {
        WindowFixture fixture;
        QTRY_VERIFY(fixture.workspace()->tree()->branches().indexOf("a.").isValid());
        fixture.press("Ctrl+T");
        fixture.press("Down");
        fixture.fill("nameFilter", "y");
        fixture.restart();
        QCOMPARE(fixture.shownNames(), QStringList{"a.y"});
        QVERIFY(fixture.visibleText().contains("Filter from last time\na · name “y”"));
        fixture.click("Show All Registers");
        QCOMPARE(fixture.shownNames().size(), 3);
        QVERIFY(!fixture.visibleText().contains("last time"));
        fixture.restart();
        QVERIFY(!fixture.visibleText().contains("last time"));
    }

    void savesReplacesAndDeletesFilters()
    {
        WindowFixture fixture;
        const QString title = "@North, a/b=c";
        for (const auto& [typed, verb] : {std::pair("x", "Save"), {"z", "Replace"}}) {
            fixture.fill("nameFilter", typed);
            fixture.choose({"View", "Saved Filters", "Save This Filter…"});
            QTRY_VERIFY(fixture.dialog());
            fixture.type(' ' + title + ' ');
            fixture.click(verb);
        }
        fixture.press("Ctrl+0");
        fixture.restart();
        fixture.choose({"View", "Saved Filters", title});
        QCOMPARE(fixture.shownNames(), QStringList{"b.z"});

        fixture.choose({"View", "Saved Filters", "Delete", title});
        fixture.choose({"View", "Saved Filters", "Save This Filter…"});
        QTRY_VERIFY(fixture.dialog());
        fixture.type(title);
        fixture.click("Save");
    }
};

REGWATCH_TEST(FiltersTest)
#include "filters_test.moc"
