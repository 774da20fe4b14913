#include "tests/support/raw_client.h"
#include "tests/support/test_suite.h"
#include "tests/ui/window/desktop_fixture.h"
#include "ui/window/desktop_notifier.h"
#include "ui/window/preferences.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QSignalSpy>

#include <future>

using namespace regwatch;
using test::DesktopFixture;

/// From the menu to the tray: which server the window shows, and when it ends.
class LaunchTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { ui::DesktopNotifier::isTrayAvailable = &QSystemTrayIcon::isSystemTrayAvailable; }

    void offersTheServerThatHasThePortAndNeverTakesItsPlace()
    {
        DesktopFixture fixture;
        std::optional<ServerThread> service(fixture.otherServer(fixture.port.number()));
        const QString url = fixture.builtInUrl().replace("127.0.0.1", "localhost");
        fixture.launch();
        QVERIFY(fixture.dialog() && !fixture.window());
        QVERIFY2(fixture.visibleText().contains("in use") && !fixture.visibleText().contains("--"),
                 qPrintable(fixture.visibleText()));
        fixture.click("Show That Server");
        QTRY_COMPARE(fixture.liveUrl(), url);

        service.reset();
        fixture.launch();
        QTRY_VERIFY(fixture.visibleText().contains("Not connected"));
        service.emplace(fixture.otherServer(fixture.port.number()));
        QTRY_COMPARE(fixture.liveUrl(), url);

        fixture.choose({"File", "Show the Built-in Server"});
        fixture.click("Use a Free Port");
        QTRY_VERIFY(fixture.liveUrl().startsWith("http://127.0.0.1:"));
        QVERIFY(fixture.liveUrl() != fixture.builtInUrl());
    }

    void offersTheServerThatHasTheStore()
    {
        DesktopFixture fixture;
        Options headless = fixture.otherServer(fixture.port.number());
        headless.store.clear();
        const ServerThread other(headless);
        fixture.launch();
        QVERIFY(fixture.visibleText().contains("this window can show it"));
        QVERIFY(!fixture.visibleText().contains("--") && !fixture.visibleText().contains("free port"));
        const QSignalSpy finished(&fixture.desktop->dashboard(), &ui::Dashboard::finished);
        fixture.press("Esc");
        QCOMPARE(finished.size(), 1);
    }

    void flagsThatCannotBeFollowedAreAnError()
    {
        DesktopFixture fixture;
        const ServerThread other(fixture.otherServer(fixture.port.number()));
        QVERIFY_THROWS_EXCEPTION(Error, fixture.launch({"--listen", QUrl(other.url()).authority()}));
    }

    void returnsToItsServerAndAsksForTheToken()
    {
        DesktopFixture fixture;
        const ServerThread other(fixture.otherServer(0, "in-charge"));
        fixture.launch();
        fixture.connectTo(other.url(), "in-charge");
        QTRY_COMPARE(fixture.liveUrl(), other.url());

        qputenv("REGWATCH_TOKEN", "in-charge"); // nothing says that it is meant for this server
        fixture.launch();
        QTRY_VERIFY(fixture.dialog());
        QVERIFY(fixture.visibleText().contains("needs a token") &&
                !fixture.visibleText().contains("REGWATCH"));
        fixture.type("in-charge");
        fixture.press("Return");
        QTRY_COMPARE(fixture.liveUrl(), other.url());
        QCOMPARE(test::RawClient(fixture.builtInUrl()).get("/healthz").status, 200);

        fixture.launch({"--store", "memory"});
        QTRY_COMPARE(fixture.liveUrl(), fixture.builtInUrl());
        fixture.launch();
        QTRY_VERIFY(fixture.dialog());
        fixture.press("Esc");
        fixture.choose({"File", "Show the Built-in Server"});
        fixture.launch();
        QTRY_COMPARE(fixture.liveUrl(), fixture.builtInUrl());

        fixture.connectTo(fixture.builtInUrl());
        QTRY_VERIFY(fixture.desktop->session().isAttached());
        fixture.launch();
        QTRY_COMPARE(fixture.liveUrl(), fixture.builtInUrl());
    }

    void saysIfTheBuiltInServerFailsBehindAnother()
    {
        DesktopFixture fixture;
        const ServerThread other(fixture.otherServer(0));
        fixture.launch();
        fixture.connectTo(other.url());
        QTRY_COMPARE(fixture.liveUrl(), other.url());
        fixture.desktop.reset();

        const ServerThread inTheWay(fixture.otherServer(fixture.port.number()));
        fixture.launch();
        QVERIFY(fixture.visibleText().contains("The built-in server is not running: port"));
        QTRY_COMPARE(fixture.liveUrl(), other.url());
    }

    void keepsWatchingInTheTray()
    {
        DesktopFixture fixture;
        fixture.launch();
        ui::DesktopNotifier::isTrayAvailable = [] { return true; }; // late, as it may be at login
        const QSignalSpy finished(&fixture.desktop->dashboard(), &ui::Dashboard::finished);
        const QSignalSpy told(fixture.find<ui::DesktopNotifier>(), &ui::DesktopNotifier::announced);
        test::RawClient device(fixture.builtInUrl());
        QCOMPARE(device.get("/ping/a").status / 100, 2);
        fixture.window()->close();
        QTRY_VERIFY(fixture.dialog());
        fixture.click("Keep Watching");
        QVERIFY(!fixture.window()->isVisible());
        QCOMPARE(told.size(), 1);
        QCOMPARE(device.get("/ping/b").status / 100, 2);

        QVERIFY(!Desktop::handOver(Options::parse(QStringList{"regwatch"} + ui::Dashboard::demoArguments())));
        auto second = std::async([] { return Desktop::handOver({}); });
        QTRY_VERIFY(second.wait_for(0s) == std::future_status::ready);
        QVERIFY(second.get() && fixture.window()->isVisible());

        fixture.choose({"Settings", "Close to the Tray"});
        fixture.window()->close();
        QVERIFY(!fixture.window()->isVisible() && finished.isEmpty());
        auto* tray = fixture.find<QMenu>("tray");
        tray->popup({});
        QTest::keyClick(tray, Qt::Key_Up);
        QTest::keyClick(tray, Qt::Key_Return);
        QTRY_VERIFY(fixture.dialog());
        fixture.click("Quit");
        QTRY_COMPARE(finished.size(), 1);
        std::exchange(fixture.desktop, {})->stop();
        QVERIFY(!Desktop::handOver({}));
    }

    void neverHidesWithoutATray()
    {
        DesktopFixture fixture;
        ui::Preferences().setClosesToTray(true);
        fixture.launch();
        const QSignalSpy finished(&fixture.desktop->dashboard(), &ui::Dashboard::finished);
        fixture.window()->close();
        QTRY_COMPARE(finished.size(), 1);
    }

    void theEmptyWindowOffersWaysIn()
    {
        DesktopFixture fixture;
        fixture.launch();
        QTRY_VERIFY(fixture.visibleText().contains("No registers yet"));
        ui::Session& session = fixture.desktop->session();
        QVERIFY(disconnect(&session, &ui::Session::demoRequested, nullptr, nullptr)); // this is no regwatch
        const QSignalSpy demo(&session, &ui::Session::demoRequested);
        fixture.click("Try the Demo");
        QCOMPARE(demo.size(), 1);
        fixture.click("Connect…");
        QVERIFY(fixture.visibleText().contains("Connect to a server"));
        fixture.press("Esc");

        fixture.click("MQTT…");
        QTRY_VERIFY(fixture.visibleText().contains("Broker"));
        fixture.press("Esc");

        fixture.click("Heartbeat URL…");
        fixture.fill("ttl", "15");
        QVERIFY(fixture.visibleText().contains("unit"));
        fixture.fill("ttl", " 15m ");
        fixture.fill("name", " night/shift #1 ");
        fixture.click("Copy");
        fixture.press("Esc");
        const QUrl url(QGuiApplication::clipboard()->text());
        QCOMPARE(url.port(), fixture.port.number());
        QCOMPARE(url.query(), "ttl=15m");
        test::RawClient(fixture.builtInUrl()).get(url.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority));
        QTRY_COMPARE(fixture.shownNames(), QStringList{"night/shift #1"});
    }

    void theDemoRunsBesideTheRealServerAndSharesNothing()
    {
        DesktopFixture fixture;
        const test::ReservedPort hook;
        ui::NetworkSettings{ui::NetworkSettings::Reach::Tokens, fixture.port.number()}.save();
        const QByteArray preferences = test::fileContents(ui::Preferences().fileName());
        qputenv("REGWATCH_WEBHOOK", "http://127.0.0.1:" + QByteArray::number(hook.number()));
        fixture.launch(ui::Dashboard::demoArguments());
        QTRY_VERIFY(!fixture.shownNames().isEmpty() && fixture.desktop->session().feed()->hasStatus());
        QVERIFY(fixture.window()->windowTitle().startsWith("Demo"));
        QVERIFY(fixture.desktop->session().feed()->status().alerts.channels.isEmpty());
        QVERIFY(!test::RawClient(fixture.builtInUrl()).isConnected() && !QFile::exists(ui::tokensPath()));

        fixture.press("F9");
        fixture.desktop.reset();
        QCOMPARE(test::fileContents(ui::Preferences().fileName()), preferences);

        qunsetenv("REGWATCH_WEBHOOK");
        ui::NetworkSettings{.port = fixture.port.number()}.save();
        fixture.launch();
        QTRY_VERIFY(fixture.visibleText().contains("No registers yet"));
    }
};

REGWATCH_TEST(LaunchTest)
#include "launch_test.moc"
