#include "tests/support/test_suite.h"
#include "tests/ui/models/feed_fixture.h"
#include "ui/models/register_model.h"

#include <QAbstractItemModelTester>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QTextDocumentFragment>

using namespace regwatch;
using namespace regwatch::test;
using namespace regwatch::ui;

namespace {

QByteArrayList shownNames(const RegisterModel& model)
{
    QByteArrayList names;
    for (const Row& row : model.snapshot())
        names += row.name;
    return names;
}

/// Natural order the slow and obvious way: every number padded to the same length.
QString padded(const QByteArray& text)
{
    static const QRegularExpression token(R"(\d+|.)");
    QString result;
    for (const auto& match : token.globalMatch(QString(text).toLower().replace(u'.', u'\1')))
        result +=
            match.captured().front().isDigit() ? match.captured().rightJustified(9, u'0') : match.captured();
    return result;
}

std::tuple<int, double, QString> naiveKey(const Row& row, int column)
{
    bool isNumber = false;
    const double number = row.value.toDouble(&isNumber);
    switch (column) {
    case RegisterModel::ValueColumn:
        if (isNumber)
            return {0, number, {}};
        return {row.value == "null" ? 3 : 1 + row.value.startsWith('"'), 0, padded(row.value)};
    case RegisterModel::TtlColumn:
        return {0, toSeconds(row.remaining), {}};
    case RegisterModel::StateColumn:
        return {!row.missing + (row.state == State::Active), 0, {}};
    case RegisterModel::UpdatedColumn:
        return {0, toSeconds(row.sinceUpdate), {}};
    default:
        return {};
    }
}

bool naiveMatch(const Row& row, const RowFilter& filter)
{
    const bool inState = filter.state == StateFilter::Missing  ? row.missing
                         : filter.state == StateFilter::Active ? row.state == State::Active && !row.missing
                                                               : true;
    const QString pattern =
        filter.name.contains(u'*') || filter.name.contains(u'?') ? filter.name : '*' + filter.name + '*';
    return inState && row.name.startsWith(filter.branch) &&
           (filter.value.isEmpty() || row.value.toDouble() > 10) &&
           QRegularExpression::fromWildcard(pattern, Qt::CaseInsensitive).match(row.name).hasMatch();
}

QByteArrayList naiveTable(const RandomFleet& fleet, const RowFilter& filter, int column, Qt::SortOrder order)
{
    std::map<std::tuple<std::tuple<int, double, QString>, QString, QByteArray>, QByteArray> sorted;
    for (const auto& [name, row] : fleet.rows) {
        if (naiveMatch(row, filter))
            sorted[{naiveKey(row, column), padded(name), name}] = name;
    }
    QByteArrayList names;
    for (const auto& [key, name] : sorted)
        names.insert(order == Qt::AscendingOrder ? names.size() : 0, name);
    return names;
}

} // namespace

class RegisterModelTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithANaiveModel_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 6; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void agreesWithANaiveModel()
    {
        QFETCH(int, seed);
        FeedFixture fixture;
        RegisterModel model(&fixture.feed);
        const QAbstractItemModelTester tester(&model);
        RandomFleet fleet(fixture.source, seed);
        int column = RegisterModel::NameColumn;
        Qt::SortOrder order = Qt::AscendingOrder;

        for (int round = 0; round < 60; ++round) {
            const int row = fleet.below(model.rowCount() + 1);
            const QPersistentModelIndex followed = model.index(row, RegisterModel::ValueColumn);
            const QByteArray followedName = shownNames(model).value(row);

            fleet.change(fleet.pick({1, 5, 40, 200}));
            fixture.source.pageLimit = fleet.pick({30, 1000});
            if (fleet.below(8) == 0)
                fixture.source.restart();
            fixture.settle();
            if (fleet.below(3) == 0) {
                column = fleet.below(RegisterModel::ColumnCount);
                order = fleet.pick({Qt::AscendingOrder, Qt::DescendingOrder});
                model.sort(column, order);
            }
            if (fleet.below(4) == 0) {
                model.setFilter(
                    {.name = fleet.pick<QString>({"", "", "GW", "s?.*1"}),
                     .value = fleet.pick<QString>({"", "", "> 10"}),
                     .state = fleet.pick({StateFilter::All, StateFilter::Active, StateFilter::Missing}),
                     .branch = fleet.pick<QByteArray>({"", "", "s1."})});
            }

            model.moveWrittenRows();
            QCOMPARE(shownNames(model), naiveTable(fleet, model.filter(), column, order));
            QCOMPARE(model.rowCount(), shownNames(model).size());
            QCOMPARE(fixture.feed.rows().size(), std::ssize(fleet.rows));
            if (followed.isValid())
                QCOMPARE(model.registerAt(followed.row())->name, followedName);
        }
    }

    void movesWrittenRowsTogetherInTheOrderOfTtl()
    {
        FeedFixture fixture;
        RegisterModel model(&fixture.feed);
        model.sort(RegisterModel::TtlColumn, Qt::AscendingOrder);
        fixture.source.put("a", "0", 1s);
        fixture.source.put("b", "0", 5s);
        fixture.settle();
        const QSignalSpy moves(&model, &RegisterModel::layoutChanged);
        QElapsedTimer timer;
        timer.start();
        for (int write = 1; write <= 20; ++write) {
            fixture.source.put("a", QByteArray::number(write), write == 20 ? 9s : write * 100ms);
            fixture.settle();
            QCOMPARE(model.registerAt(model.rowOf("a"))->value.toInt(), write);
        }
        QTRY_COMPARE_WITH_TIMEOUT(shownNames(model), QByteArrayList({"b", "a"}), 30'000);
        QVERIFY(moves.size() <= 1 + timer.elapsed() / 900);
    }

    void sortsNumbersExactly()
    {
        const QByteArrayList ascending{"-1e400",
                                       "-12",
                                       "-1.5",
                                       "-1",
                                       "-0.05",
                                       "0",
                                       "1e-7",
                                       "0.05",
                                       "0.5",
                                       "1",
                                       "1.25",
                                       "9.99",
                                       "1E1",
                                       "100",
                                       "9007199254740992",
                                       "9007199254740993",
                                       "1e400",
                                       "false",
                                       "true",
                                       R"("s2")",
                                       R"("S10")",
                                       "[]",
                                       "{}",
                                       "null"};
        FeedFixture fixture;
        QByteArrayList expected;
        for (const QByteArray& value : ascending) {
            expected += QByteArray::number(100 - expected.size()); // the names run the other way
            fixture.source.put(expected.back(), value);
        }
        fixture.settle();
        RegisterModel model(&fixture.feed);
        model.sort(RegisterModel::ValueColumn, Qt::AscendingOrder);
        QCOMPARE(shownNames(model), expected);
    }

    void filtersAsTyped_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QByteArray>("expected");
        const auto add = [](const char* name, const char* value, const QByteArray& expected) {
            QTest::newRow(qPrintable(QString("name %1, value %2").arg(name, value).simplified()))
                << QString(name) << QString(value) << expected;
        };
        add(" TEMP\r\n", "", "küche.temp");
        add("\uFEFF KÜCHE\u00A0", "", "küche.temp");
        add("ku\u0308che", "", "küche.temp");
        add("k?che.*", "", "küche.temp");
        add("*.te", "", "");
        add("[a]", "", "door[a]");
        add("", "21.5", "küche.temp");
        add("", "= 21.5", "küche.temp");
        add("", ">=+21.50", "big küche.temp");
        add("", "≤ −.5", "cold");
        add("", "=9007199254740993", "big");
        add("", "=9007199254740992", "");
        add("", "== \"OPEN\"", "door[a]");
        add("", "＝ “open”", "door[a]");
        add("", "＞３０", "big");
        add("", "= ope", "");
        add("", "op*", "door[a]");
        add("", "!= open", "city");
        add("", "köln", "city");
        add("", "> ", "big city cold door[a] küche.temp");
    }

    void filtersAsTyped()
    {
        QFETCH(QString, name);
        QFETCH(QString, value);
        QFETCH(QByteArray, expected);
        FeedFixture fixture;
        fixture.source.put("küche.temp", "21.50");
        fixture.source.put("cold", "-3");
        fixture.source.put("big", "9007199254740993");
        fixture.source.put("door[a]", R"("open")");
        fixture.source.put("city", R"("K\u00f6ln")");
        fixture.settle();
        RegisterModel model(&fixture.feed);
        model.setFilter({name, value});
        QCOMPARE(model.filter().problem(), QString());
        QCOMPARE(shownNames(model).join(' '), expected);
    }

    void explainsAnAmbiguousComparison()
    {
        QVERIFY(RowFilter{.value = "> 1,000"}.problem().contains("plain number"));
        QVERIFY(RowFilter{.value = "<30 °C"}.problem().contains("“<”"));
    }

    void keepsTheMissingPastTheirGracePeriod()
    {
        FeedFixture fixture;
        fixture.source.put("a");
        fixture.source.expire("a");
        fixture.source.put(
            {.state = State::Removed, .missing = true, .name = "b", .value = "7", .sinceUpdate = 5h});
        fixture.settle();
        RegisterModel model(&fixture.feed);
        QCOMPARE(model.rowCount(), 2);
        QCOMPARE(model.index(0, RegisterModel::StateColumn).data(), "Silent");

        model.setFilter({.state = StateFilter::Missing});
        QCOMPARE(model.index(1, RegisterModel::StateColumn).data(), "Silent");
        QCOMPARE(model.index(1, RegisterModel::ValueColumn).data(), "7");
        QCOMPARE(model.index(1, RegisterModel::UpdatedColumn).data(), "5 h ago");
    }

    void followsMutes()
    {
        FeedFixture fixture;
        fixture.source.put("site3.a");
        fixture.source.put("site30.a");
        RegisterModel model(&fixture.feed);
        model.setFilter({.state = StateFilter::Muted});
        fixture.settle();
        QCOMPARE(model.rowCount(), 0);

        fixture.source.status.mutes += Mute{"site3", 1h};
        QTRY_COMPARE(shownNames(model), QByteArrayList{"site3.a"});
        QCOMPARE(model.index(0, RegisterModel::StateColumn).data(), "Live, muted");
    }

    void countsDownWithoutSignals()
    {
        FeedFixture fixture;
        fixture.source.put("a", "1", 100s);
        fixture.settle();
        const RegisterModel model(&fixture.feed);
        const QSignalSpy changes(&model, &RegisterModel::dataChanged);
        const auto after = [&](Duration delay) {
            fixture.now += delay;
            return std::pair(model.index(0, RegisterModel::TtlColumn).data().toString(),
                             model.registerAt(0)->urgency(fixture.now));
        };
        QCOMPARE(after(55s), std::pair(QString("45 s"), Urgency::OnTime));
        QCOMPARE(after(15s), std::pair(QString("30 s, late"), Urgency::Late));
        QCOMPARE(after(29s), std::pair(QString("1.0 s, late"), Urgency::Critical));
        QCOMPARE(model.index(0, RegisterModel::UpdatedColumn).data(), "1 min ago");
        QCOMPARE(changes.size(), 0);
    }

    void keepsMarkupAsText()
    {
        FeedFixture fixture;
        const QByteArray name = "<b>%1</b> &amp; <img src=x>";
        fixture.source.put(name);
        fixture.settle();
        const RegisterModel model(&fixture.feed);
        const QString toolTip = model.index(0, 0).data(Qt::ToolTipRole).toString();
        QCOMPARE(QTextDocumentFragment::fromHtml(toolTip).toPlainText(), QString(name));
    }
};

REGWATCH_TEST(RegisterModelTest)
#include "register_model_test.moc"
