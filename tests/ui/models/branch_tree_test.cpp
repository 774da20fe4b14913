#include "tests/support/test_suite.h"
#include "tests/ui/models/feed_fixture.h"
#include "ui/models/branch_model.h"
#include "ui/views/branch_tree.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace regwatch;
using namespace regwatch::test;
using namespace regwatch::ui;

namespace {

using BranchCountsByPath = QMap<QByteArray, std::pair<int, int>>;

void collectCounts(const BranchModel& model, const QModelIndex& index, BranchCountsByPath& counts)
{
    counts[*model.pathAt(index)] = {index.siblingAtColumn(BranchModel::LiveColumn).data().toInt(),
                                    index.siblingAtColumn(BranchModel::SilentColumn).data().toInt()};
    for (int row = 0; row < model.rowCount(index); ++row)
        collectCounts(model, model.index(row, 0, index), counts);
}

} // namespace

struct TreeFixture : FeedFixture {
    explicit TreeFixture(const QByteArrayList& names)
    {
        for (const QByteArray& name : names)
            source.put(name);
        publish();
        tree.resize(300, 400);
        tree.show();
        QVERIFY(QTest::qWaitForWindowExposed(&tree));
    }

    void publish()
    {
        settle();
        model.publish();
    }
    void click(const QModelIndex& index, Qt::KeyboardModifiers modifiers = {})
    {
        tree.scrollTo(index);
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, modifiers, tree.visualRect(index).center());
    }

    BranchTree tree{&feed};
    BranchModel& model = *qobject_cast<BranchModel*>(tree.model());
};

class BranchTreeTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithANaiveCount()
    {
        FeedFixture fixture;
        BranchModel model(&fixture.feed.rows());
        const QAbstractItemModelTester tester(&model);
        RandomFleet fleet(fixture.source, 7);
        for (int round = 0; round < 80; ++round) {
            fleet.change(fleet.pick({1, 3, 30}));
            while (round % 20 == 19 && fleet.rows.size() > 2)
                fixture.source.remove(fleet.rows.extract(fleet.rows.begin()).key());
            fixture.settle();
            model.publish();

            BranchCountsByPath expected{{{}, {}}};
            for (const auto& [name, row] : fleet.rows) {
                for (qsizetype length = 0; length <= name.size(); ++length) {
                    if (length > 0 && name[length - 1] != '.')
                        continue;
                    auto& [live, silent] = expected[name.first(length)];
                    live += row.state == State::Active && !row.missing;
                    silent += row.missing;
                }
            }
            BranchCountsByPath shown;
            collectCounts(model, model.index(0, 0), shown);
            QCOMPARE(shown, expected);
        }
    }

    void keepsABranchOfNamesThatAreOnlyExpected()
    {
        TreeFixture fixture({"a.x"});
        fixture.source.put({.state = State::Removed, .expected = true, .name = "new.x"});
        fixture.publish();
        QVERIFY(fixture.model.indexOf("new.")
                    .data(Qt::AccessibleDescriptionRole)
                    .toString()
                    .contains("Not heard yet: 1"));
        fixture.source.put("new.x");
        fixture.publish();
        QCOMPARE(fixture.model.indexOf("new.").siblingAtColumn(BranchModel::LiveColumn).data(), "1");
    }

    void ordersBranchesNaturallyAndPublishesByItself()
    {
        TreeFixture fixture({"s10.a", "s2.a"});
        fixture.source.put("S3.a");
        QTRY_COMPARE(fixture.model.indexOf("S3.").row(), 1);
        QCOMPARE(fixture.model.indexOf("s10.").row(), 2);
        QCOMPARE(fixture.model.indexOf("s10.").data(), "s10");
    }

    void keepsChoiceAndExpansionWhileBranchesComeAndGo()
    {
        TreeFixture fixture({"b.x.1", "c.x.1"});
        const QSignalSpy choices(&fixture.tree, &BranchTree::currentBranchChanged);
        fixture.click(fixture.model.indexOf("b."));
        QTest::keyClick(&fixture.tree, Qt::Key_Right);
        fixture.click(fixture.model.indexOf("c."));
        fixture.click(fixture.model.indexOf("c."), Qt::ControlModifier);
        QCOMPARE(fixture.tree.currentBranch(), "c.");

        fixture.source.remove("b.x.1");
        fixture.source.remove("c.x.1");
        fixture.publish();
        QVERIFY(!fixture.model.indexOf("b.").isValid());
        QCOMPARE(fixture.model.indexOf("c.").siblingAtColumn(BranchModel::LiveColumn).data(), "0");

        fixture.source.put("a.1");
        fixture.source.put("b.x.1");
        fixture.publish();
        QVERIFY(fixture.tree.isExpanded(fixture.model.indexOf("b.")));
        QVERIFY(fixture.tree.selectionModel()->isSelected(fixture.model.indexOf("c.")));
        QCOMPARE(choices.size(), 2);

        fixture.click(fixture.model.indexOf(QByteArray()));
        fixture.publish();
        QCOMPARE(fixture.tree.currentBranch(), "");
        QVERIFY(!fixture.model.indexOf("c.").isValid());
    }

    void listsAWideBranchInParts()
    {
        QByteArrayList names;
        for (int i = 0; i < 2500; ++i)
            names += "d" + QByteArray::number(i) + ".t";
        TreeFixture fixture(names);
        const auto lastRow = [&] {
            const QModelIndex top = fixture.model.index(0, 0);
            return fixture.model.index(fixture.model.rowCount(top) - 1, 0, top);
        };
        QCOMPARE(lastRow().data().toString().remove(u','), "1500 more…");

        fixture.tree.setCurrentBranch("d2400");
        QCOMPARE(fixture.tree.currentIndex().data(), "d2400");
        fixture.click(lastRow());
        QCOMPARE(lastRow().data(), "499 more…");
        fixture.click(lastRow());
        QCOMPARE(lastRow().data(), "d2499");
        QCOMPARE(fixture.tree.currentBranch(), "d2400.");
    }

    void keepsItsScrollPosition()
    {
        QByteArrayList names;
        for (int i = 0; i < 100; ++i)
            names += "d" + QByteArray::number(i) + ".t";
        TreeFixture fixture(names);
        fixture.tree.scrollTo(fixture.model.indexOf("d50."), QTreeView::PositionAtTop);
        fixture.source.put("above.t");
        fixture.publish();
        QCOMPARE(fixture.tree.indexAt({5, 5}).data(), "d50");
    }

    void stopsAtASensibleDepth()
    {
        TreeFixture fixture({QByteArray(1024, '.')});
        QVERIFY(fixture.model.indexOf(QByteArray(16, '.')).isValid());
        QVERIFY(!fixture.model.indexOf(QByteArray(17, '.')).isValid());
    }
};

REGWATCH_TEST(BranchTreeTest)
#include "branch_tree_test.moc"
