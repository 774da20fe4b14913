#include "app/server_thread.h"
#include "tests/support/test_suite.h"
#include "tests/ui/window/window_fixture.h"
#include "ui/window/preferences.h"

#include <QLabel>

using namespace regwatch;
using test::WindowFixture;

/// File > Connect, to a real server over real sockets.
class AttachTest : public QObject {
    Q_OBJECT

    static Options withTokens(const WindowFixture& fixture)
    {
        QFile tokens(fixture.folder.filePath("tokens"));
        tokens.open(QIODevice::WriteOnly);
        tokens.write("viewer only-looking\noperator in-charge\n");
        return Options::parse(
            {"regwatch", "--listen", "127.0.0.1:0", "--store", "memory", "--tokens", tokens.fileName()});
    }

    static void attach(const WindowFixture& fixture, const QString& address, const QString& token)
    {
        if (!fixture.dialog())
            fixture.press("Ctrl+O");
        fixture.fill("address", address);
        fixture.fill("token", token);
        fixture.press("Return");
    }

    static void confirm(const WindowFixture& fixture)
    {
        fixture.press("Return");
        QTRY_VERIFY2(!fixture.dialog(), qPrintable(fixture.visibleText()));
    }

private slots:
    void anOperatorTakesARegisterThroughItsLife()
    {
        WindowFixture fixture;
        ServerThread server(withTokens(fixture));
        attach(fixture, ' ' + server.url().toUpper() + "/ ", "wrong");
        QTRY_VERIFY(fixture.visibleText().contains("does not accept this token"));
        attach(fixture, server.url(), " in-charge ");
        QTRY_VERIFY(fixture.visibleText().contains("No registers yet"));
        QVERIFY(fixture.visibleText().contains("$REGWATCH_TOKEN") &&
                !fixture.visibleText().contains("in-charge"));

        fixture.press("Ctrl+N");
        fixture.type("hall.lamp\t");
        fixture.type("1.0");
        confirm(fixture);
        QTRY_COMPARE(fixture.shownNames(), QStringList{"hall.lamp"});
        fixture.clickRow("hall.lamp");
        const auto lamp = [&] { return *fixture.table()->currentRegister(); };

        fixture.press("Ctrl+H");
        fixture.type("off");
        confirm(fixture);
        QTRY_COMPARE(lamp().shownValue(), "\"off\"");
        fixture.press("Ctrl+Shift+H");
        QTRY_COMPARE(lamp().shownValue(), "1.0");

        fixture.press("Ctrl+M");
        confirm(fixture);
        QTRY_VERIFY(fixture.session->feed()->isMuted("hall.lamp"));
        fixture.press("Ctrl+Shift+M");
        QTRY_VERIFY(!fixture.session->feed()->isMuted("hall.lamp"));

        fixture.press("Ctrl+E");
        confirm(fixture);
        QTRY_COMPARE(lamp().state, State::Expired);
        fixture.press("Del");
        confirm(fixture);
        QTRY_VERIFY(fixture.shownNames().isEmpty());

        const QByteArray saved = test::fileContents(ui::Preferences().fileName());
        QVERIFY(saved.contains("127.0.0.1") && !saved.contains("in-charge"));
        fixture.choose({"File", "Show the Built-in Server"});
        QTRY_COMPARE(fixture.shownNames().size(), 3);
    }

    void aViewerCannotActAndSeesTheServerGo()
    {
        WindowFixture fixture;
        ServerThread server(withTokens(fixture));
        attach(fixture, server.url(), "only-looking");
        QTRY_VERIFY(fixture.visibleText().contains("Read-only: no operator's token"));
        fixture.press("Ctrl+N");
        QVERIFY(!fixture.dialog());
        server.stop();
        QTRY_VERIFY_WITH_TIMEOUT(fixture.visibleText().contains("Stale since"), 20'000);
    }
};

REGWATCH_TEST(AttachTest)
#include "attach_test.moc"
