#include "tests/support/test_suite.h"
#include "tests/ui/window/window_fixture.h"
#include "ui/window/panels/refusal_list.h"

using namespace regwatch;

class RefusalListTest : public QObject {
    Q_OBJECT

private slots:
    void leadsFromARefusalToItsRegister()
    {
        test::WindowFixture fixture;
        Row row = test::activeRow("a.y", "1", 1h);
        row.refusal = "400 from 192.0.2.7: no value";
        fixture.source.put(row);
        fixture.source.refusals = {
            {wallNow(), "192.0.2.7", "gw7", "PUT /provider", 400, "no value", "a.y", 3}};
        fixture.source.status.refused = 1;
        fixture.choose({"View", "Refusals"});

        const auto* list = fixture.find<ui::RefusalList>();
        QTRY_COMPARE(list->topLevelItemCount(), 1);
        const QTreeWidgetItem* item = list->topLevelItem(0);
        QCOMPARE(QStringList({item->text(1), item->text(3), item->text(4)}),
                 QStringList({"192.0.2.7 (gw7)", "a.y and 2 more", "400 · no value"}));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
        QTest::mouseDClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
        QTRY_VERIFY(fixture.visibleText().contains("400 from 192.0.2.7: no value"));
    }
};

REGWATCH_TEST(RefusalListTest)
#include "refusal_list_test.moc"
