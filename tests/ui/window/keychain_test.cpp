#include "tests/support/test_suite.h"
#include "tests/ui/window/desktop_fixture.h"
#include "ui/window/desktop/keychain.h"

#include <QDirIterator>
#include <QProcess>

using namespace regwatch;
using test::DesktopFixture;

/// Against GNOME Keyring on a bus of its own, so that the keychain of whoever runs it is never touched.
class KeychainTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;
    QProcess bus_;
    QProcess keyring_;

    static QString run(const QString& program, const QStringList& arguments)
    {
        QProcess process;
        process.start(program, arguments);
        process.waitForFinished();
        return process.readAll();
    }

    static QString keptFor(const QString& url) { return run("secret-tool", {"lookup", "user", url}); }

    void startKeyring()
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
            environment.insert(name, home_.path());
        environment.remove("GNOME_KEYRING_CONTROL");
        keyring_.setProcessEnvironment(environment);
        keyring_.start("gnome-keyring-daemon", {"--foreground", "--unlock", "--components=secrets"});
        keyring_.write("password");
        keyring_.closeWriteChannel();
        QTRY_VERIFY(
            run("dbus-send", {"--print-reply", "--dest=org.freedesktop.secrets", "/org/freedesktop/secrets",
                              "org.freedesktop.Secret.Service.ReadAlias", "string:default"})
                .contains("login"));
    }

    static void checkThatNoFileHolds(const DesktopFixture& fixture, const QByteArray& token)
    {
        QDirIterator files(fixture.folder.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QString path = files.next();
            QVERIFY2(path.endsWith("other-tokens") || !test::fileContents(path).contains(token),
                     qPrintable(path));
        }
    }

private slots:
    void initTestCase()
    {
        QFile settings(home_.filePath("bus.conf")); // with no services to start on demand
        QVERIFY(settings.open(QIODevice::WriteOnly));
        settings.write("<busconfig><listen>unix:dir=" + home_.path().toUtf8() +
                       R"(</listen><policy context="default"><allow own="*"/><allow send_destination="*"/>)"
                       R"(<allow receive_sender="*"/></policy></busconfig>)");
        settings.close();
        bus_.start("dbus-daemon", {"--config-file", settings.fileName(), "--print-address"});
        QVERIFY(bus_.waitForReadyRead(test::waitLimitMs));
        qputenv("DBUS_SESSION_BUS_ADDRESS", bus_.readLine().trimmed());
        qputenv("XDG_CURRENT_DESKTOP", "GNOME");
    }

    void cleanupTestCase()
    {
        for (QProcess* process : {&keyring_, &bus_}) {
            process->kill();
            process->waitForFinished();
        }
    }

    void saysSoIfThereIsNone()
    {
        DesktopFixture fixture;
        const ServerThread server(fixture.otherServer(0, "in-charge"));
        fixture.launch();
        fixture.press("Ctrl+O");
        fixture.click("Keep the token in the desktop's keychain");
        fixture.connectTo(server.url(), "in-charge");
        QTRY_VERIFY(fixture.visibleText().contains("this desktop has no keychain"));
        QTRY_COMPARE(fixture.liveUrl(), server.url());
        QVERIFY(!ui::keychain::hasToken(server.url()));
        checkThatNoFileHolds(fixture, "in-charge");
    }

    void keepsATokenForItsServerAlone()
    {
        startKeyring();
        DesktopFixture fixture;
        const test::ReservedPort port;
        std::optional<ServerThread> server(fixture.otherServer(port.number(), "in-charge"));
        const ServerThread other(fixture.otherServer(0, "in-charge"));
        const QString url = server->url();
        fixture.launch();
        fixture.press("Ctrl+O");
        fixture.click("Keep the token in the desktop's keychain");
        fixture.connectTo(url, "in-charge");
        QTRY_VERIFY(ui::keychain::hasToken(url));
        QCOMPARE(keptFor(url), "in-charge");

        server.reset();
        fixture.launch();
        QTRY_VERIFY(fixture.window() && fixture.visibleText().contains("Not connected"));
        server.emplace(fixture.otherServer(port.number(), "in-charge"));
        QTRY_COMPARE(fixture.liveUrl(), url);
        fixture.launch({"--connect", url + '/'});
        QTRY_COMPARE(fixture.liveUrl(), url);
        checkThatNoFileHolds(fixture, "in-charge");

        fixture.connectTo(other.url()); // which would take the token, were it sent
        QTRY_VERIFY(fixture.visibleText().contains("needs a token"));
        fixture.connectTo(url);
        QTRY_VERIFY(!fixture.dialog());

        fixture.press("Ctrl+O");
        fixture.click("Keep the token in the desktop's keychain");
        fixture.press("Return");
        QTRY_VERIFY(fixture.visibleText().contains("needs a token"));
        QTRY_COMPARE(keptFor(url), "");
    }
};

REGWATCH_TEST(KeychainTest)
#include "keychain_test.moc"
