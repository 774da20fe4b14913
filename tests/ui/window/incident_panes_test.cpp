#include "core/text/timestamp.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"
#include "tests/ui/window/window_fixture.h"
#include "ui/models/incident_model.h"
#include "ui/views/branch_tree.h"
#include "ui/views/incident_view.h"
#include "ui/window/panels/closed_incidents.h"
#include "ui/window/panels/open_incidents.h"

#include <QApplication>
#include <QMenu>
#include <QScrollBar>

using namespace regwatch;
using test::WindowFixture;

class IncidentPanesTest : public QObject {
    Q_OBJECT

    static Incident silent(IncidentId id, const QByteArray& name, Duration age = 1h)
    {
        return {id, Incident::Kind::Silent, name, 1, 1, {name}, wallNow() - age};
    }

    static ui::IncidentView* openList(const WindowFixture& fixture)
    {
        return fixture.workspace()->incidents()->view();
    }

    static QString cells(const QAbstractItemView* view, ui::IncidentModel::Column column)
    {
        QStringList texts;
        for (int row = 0; row < view->model()->rowCount(); ++row)
            texts += view->model()->index(row, column).data().toString();
        return texts.join(", ");
    }

    static void open(WindowFixture& fixture, const QList<Incident>& incidents)
    {
        fixture.source.status.current.end = wallNow();
        fixture.source.setIncidents(incidents);
        const ui::IncidentModel* model = fixture.workspace()->incidents()->model();
        QTRY_VERIFY(model->rowCount() == std::min<qsizetype>(incidents.size(), 1000) &&
                    model->find(incidents.mid(0, 1000).last().id));
    }

    static void clickRow(QAbstractItemView* view, int row, Qt::KeyboardModifiers modifiers = {})
    {
        QTRY_VERIFY(view->isVisible());
        QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers,
                          view->visualRect(view->model()->index(row, 0)).center());
    }

private slots:
    void isCalmOnlyWhileItKnowsThatAllIsWell()
    {
        WindowFixture fixture;
        QTRY_VERIFY(fixture.visibleText().contains("No open incidents"));
        QVERIFY(!openList(fixture)->isVisible());
        fixture.source.setFailure(Error("connection refused", Error::Kind::Unavailable));
        QTRY_VERIFY(fixture.visibleText().contains("Incidents are not known"));
    }

    void listsTheMostUrgentFirst()
    {
        WindowFixture fixture;
        QList incidents{silent(4, "muted"), silent(3, "<b>taken"), silent(2, "a.x", 90s), silent(1, {})};
        incidents[0].muted = true;
        incidents[1].acknowledged = {wallNow(), "ada", "on my\nway"};
        incidents[3] = {.id = 1,
                        .kind = Incident::Kind::Server,
                        .opened = wallNow() - 2h,
                        .trouble = Trouble::StoreFailed};
        open(fixture, incidents);
        using enum ui::IncidentModel::Column;
        QCOMPARE(cells(openList(fixture), KindColumn), "■ regwatch, ▲ Silent, ▲ Silent, ○ Muted");
        QCOMPARE(cells(openList(fixture), TextColumn),
                 "regwatch cannot save its data, a.x: silent, <b>taken: silent, muted: silent");
        REGWATCH_CONTAINS(cells(openList(fixture), LengthColumn), "2 h so far, 1 min 30 s so far");
        REGWATCH_CONTAINS(cells(openList(fixture), AcknowledgedColumn),
                          QRegularExpression("ada · .on my way."));
        REGWATCH_CONTAINS(fixture.visibleText(), "3 open incidents\n2 not acknowledged  ·  +1 muted");

        open(fixture, {silent(6, "a.x", 1s), {5, Incident::Kind::Silent, "gw", 9, 9, {}, wallNow() - 1h}});
        QCOMPARE(cells(openList(fixture), IdColumn), "#5, #6");

        using enum Incident::Kind;
        open(fixture, {{9, Flapping, "f", 9, 9, {}, wallNow()},
                       {8, Unseen, "u", 9, 9, {}, wallNow() - 1s},
                       silent(7, "a.x")});
        QCOMPARE(cells(openList(fixture), KindColumn), "▲ Silent, △ Not heard, ◆ Flapping");
    }

    void aClickShowsItsRegistersAndEscGoesBack()
    {
        WindowFixture fixture;
        fixture.source.put({.state = State::Removed, .missing = true, .incident = 7, .name = "a.y"});
        fixture.source.put({.state = State::Removed, .missing = true, .incident = 6, .name = "a.z"});
        open(fixture, {silent(7, "a.y", 1min), silent(6, "a.z")});
        fixture.fill("nameFilter", "b.");
        QTRY_COMPARE(fixture.shownNames(), QStringList{"b.z"});

        clickRow(openList(fixture), 0);
        QCOMPARE(fixture.shownNames(), QStringList{"a.y"});
        fixture.press("Down");
        QCOMPARE(fixture.shownNames(), QStringList{"a.z"});
        fixture.press("Esc");
        QTRY_COMPARE(fixture.shownNames(), QStringList{"b.z"});

        fixture.press("Ctrl+I");
        fixture.source.put("a.y");
        open(fixture, {silent(6, "a.z")});
        REGWATCH_CONTAINS(fixture.visibleText(), "Incident #7 is closed");
        QTRY_COMPARE(fixture.shownNames(), QStringList{"a.y"});
        fixture.click("Back (Esc)");
        QCOMPARE(fixture.shownNames(), QStringList{"b.z"});
    }

    void acknowledgesByKeyboardAndMouseWhileRowsMove()
    {
        using enum Action::Kind;
        WindowFixture fixture;
        open(fixture, {silent(2, "a.x", 1min), silent(1, "a.y")});
        fixture.press("Ctrl+I");
        fixture.press("Down");
        open(fixture, {silent(3, "b.z", 1s), silent(2, "a.x", 1min), silent(1, "a.y")});
        fixture.press("Return");
        REGWATCH_CONTAINS(fixture.visibleText(), "Acknowledge incident #1?");
        fixture.type(QString(501, 'x'));
        REGWATCH_CONTAINS(fixture.visibleText(), "longer than 500");
        fixture.fill("note", " on my way ");
        fixture.press("Return");
        QTRY_VERIFY(!fixture.dialog());

        clickRow(openList(fixture), 0);
        clickRow(openList(fixture), 1, Qt::ControlModifier);
        fixture.click("Acknowledge…");
        fixture.click("Acknowledge");
        QCOMPARE(fixture.source.actions,
                 (QList<Action>{{.kind = Acknowledge, .names = {"1"}, .note = "on my way"},
                                {.kind = Acknowledge, .names = {"3", "2"}}}));
    }

    void aReadOnlyWindowAcknowledgesNothing()
    {
        WindowFixture fixture({}, true);
        open(fixture, {silent(1, "a.y")});
        fixture.press("Ctrl+I");
        fixture.press("Return");
        fixture.press("Ctrl+K");
        QVERIFY(!fixture.dialog());
    }

    void saysSoIfItListsOnlySome()
    {
        WindowFixture fixture;
        QList<Incident> incidents;
        for (IncidentId id = 1200; id > 0; --id)
            incidents += silent(id, "r" + QByteArray::number(id));
        open(fixture, incidents);
        REGWATCH_CONTAINS(fixture.visibleText(),
                          QRegularExpression("1,?200 open incidents\nonly the newest 1,?000 are"));
        const int usualHeight = openList(fixture)->height();
        fixture.click("Show More");
        QVERIFY(openList(fixture)->height() > usualHeight);

        QTRY_VERIFY(openList(fixture)->verticalScrollBar()->maximum() > 500);
        openList(fixture)->verticalScrollBar()->setValue(500);
        open(fixture, incidents.mid(1));
        QCOMPARE(openList(fixture)->verticalScrollBar()->value(), 500);
    }

    void browsesClosedOnesByBranchAndDate()
    {
        WindowFixture fixture;
        QList incidents{silent(3, "b.z"), silent(2, "a.y", 2 * 24h), silent(1, "a.x", 30 * 24h)};
        for (Incident& incident : incidents)
            incident.closed = incident.opened + incident.id * 1min;
        fixture.source.setIncidents(incidents);
        fixture.press("Ctrl+5");
        ui::IncidentView* list = fixture.find<ui::ClosedIncidents>()->view();
        const auto lengths = [list] { return cells(list, ui::IncidentModel::LengthColumn); };
        QTRY_COMPARE(lengths(), "3 min, 2 min, 1 min");

        ui::BranchTree* tree = fixture.workspace()->tree();
        QTRY_VERIFY(tree->model()->rowCount(tree->model()->index(0, 0)) > 0);
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                          tree->visualRect(tree->model()->index(0, 0, tree->model()->index(0, 0))).center());
        QTRY_COMPARE(lengths(), "2 min, 1 min");
        fixture.fill("incidentsFrom", "7d");
        QTRY_COMPARE(lengths(), "2 min");
        clickRow(list, 0);
        QCOMPARE(fixture.shownNames(), QStringList{"a.y"});
        fixture.fill("incidentsFrom", "");
        fixture.fill("incidentsTo", "7d");
        QTRY_COMPARE(lengths(), "1 min");
        fixture.fill("incidentsTo", toDateTime(incidents[1].opened).toLocalTime().toString("yyyy-MM-dd"));
        QTRY_COMPARE(lengths(), "2 min, 1 min");
        fixture.fill("incidentsTo", "monday");
        REGWATCH_CONTAINS(fixture.visibleText(), "is not a time");
    }

    void otherActionsTakeANoteAndEventsShowIt()
    {
        WindowFixture fixture;
        fixture.press("Ctrl+A");
        fixture.press("Ctrl+E");
        fixture.fill("note", "rewiring");
        fixture.press("Return");
        QTRY_VERIFY(!fixture.dialog());
        fixture.clickRow("a.x");
        fixture.press("F2");
        fixture.fill("note", "read by hand");
        fixture.press("Return");
        QCOMPARE(fixture.source.actions.value(0).note, "rewiring");
        QCOMPARE(fixture.source.actions.value(1).note, "read by hand");

        fixture.source.addEvent({.type = EventType::Dismissed, .name = "a.x", .by = "ada", .note = "sold"});
        fixture.settle();
        REGWATCH_CONTAINS(
            fixture.session->events()->index(0, ui::EventLogModel::DetailColumn).data().toString(),
            QRegularExpression("^by ada · .sold.$"));
    }

    void anOperatorsValueDoesNotLookAlive()
    {
        WindowFixture fixture;
        Row standIn = test::activeRow("a.x");
        standIn.missing = true;
        fixture.source.put(standIn);
        fixture.settle();
        fixture.clickRow("a.x");
        REGWATCH_CONTAINS(fixture.visibleText(), "Silent\nValue\nset by an operator");
        QCOMPARE(fixture.table()->model()->index(0, ui::RegisterModel::StateColumn).data(), "Silent, set");
        QTRY_COMPARE(fixture.workspace()->tree()->model()->index(0, 1).data(), "2");
    }

    void endsTheMuteOnEverythingAndNoOther()
    {
        WindowFixture fixture;
        fixture.source.status.mutes = {{"", 1h}, {"b.", 1h}};
        QTRY_VERIFY(fixture.find<QWidget>("mutes")->isVisible());
        fixture.click("2 mutes");
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);

        fixture.clickRow("a.x");
        fixture.press("Ctrl+Shift+M");
        REGWATCH_CONTAINS(fixture.visibleText(), "Unmute all registers?");
        fixture.click("Unmute");
        QCOMPARE(fixture.source.actions, QList<Action>(2, {.kind = Action::Kind::Unmute, .names = {""}}));
    }
};

REGWATCH_TEST(IncidentPanesTest)
#include "incident_panes_test.moc"
