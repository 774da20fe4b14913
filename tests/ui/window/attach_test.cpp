#include "app/server_thread.h"
#include "tests/support/test_suite.h"
#include "tests/ui/window/desk.h"
#include "ui/window/preferences.h"

#include <QLabel>

using namespace regwatch;
using test::Desk;

/// File > Connect, to a real server over real sockets.
class AttachTest : public QObject {
    Q_OBJECT

    static Options withTokens(const Desk& desk)
    {
        QFile tokens(desk.folder.filePath("tokens"));
        tokens.open(QIODevice::WriteOnly);
        tokens.write("viewer only-looking\noperator in-charge\n");
        return Options::parse(
            {"regwatch", "--listen", "127.0.0.1:0", "--store", "memory", "--tokens", tokens.fileName()});
    }

    static void attach(const Desk& desk, const QString& address, const QString& token)
    {
        if (!desk.dialog())
            desk.press("Ctrl+O");
        desk.fill("address", address);
        desk.fill("token", token);
        desk.press("Return");
    }

    static void confirm(const Desk& desk)
    {
        desk.press("Return");
        QTRY_VERIFY2(!desk.dialog(), qPrintable(desk.visibleText()));
    }

private slots:
    void anOperatorTakesARegisterThroughItsLife()
    {
        Desk desk;
        ServerThread server(withTokens(desk));
        attach(desk, ' ' + server.url().toUpper() + "/ ", "wrong");
        QTRY_VERIFY(desk.visibleText().contains("does not accept this token"));
        attach(desk, server.url(), " in-charge ");
        QTRY_VERIFY(desk.visibleText().contains("No registers yet"));
        QVERIFY(desk.visibleText().contains("$REGWATCH_TOKEN") && !desk.visibleText().contains("in-charge"));

        desk.press("Ctrl+N");
        desk.type("hall.lamp\t");
        desk.type("1.0");
        confirm(desk);
        QTRY_COMPARE(desk.shownNames(), QStringList{"hall.lamp"});
        desk.clickRow("hall.lamp");
        const auto lamp = [&] { return *desk.table()->currentRegister(); };

        desk.press("Ctrl+H");
        desk.type("off");
        confirm(desk);
        QTRY_COMPARE(lamp().shownValue(), "\"off\"");
        desk.press("Ctrl+Shift+H");
        QTRY_COMPARE(lamp().shownValue(), "1.0");

        desk.press("Ctrl+M");
        confirm(desk);
        QTRY_VERIFY(desk.session->feed()->isMuted("hall.lamp"));
        desk.press("Ctrl+Shift+M");
        QTRY_VERIFY(!desk.session->feed()->isMuted("hall.lamp"));

        desk.press("Ctrl+E");
        confirm(desk);
        QTRY_COMPARE(lamp().state, State::Expired);
        desk.press("Del");
        confirm(desk);
        QTRY_VERIFY(desk.shownNames().isEmpty());

        const QByteArray saved = test::fileContents(ui::Preferences().fileName());
        QVERIFY(saved.contains("127.0.0.1") && !saved.contains("in-charge"));
        desk.choose({"File", "Show the Built-in Server"});
        QTRY_COMPARE(desk.shownNames().size(), 3);
    }

    void aViewerCannotActAndSeesTheServerGo()
    {
        Desk desk;
        ServerThread server(withTokens(desk));
        attach(desk, server.url(), "only-looking");
        QTRY_VERIFY(desk.visibleText().contains("Read-only: no operator's token"));
        desk.press("Ctrl+N");
        QVERIFY(!desk.dialog());
        server.stop();
        QTRY_VERIFY_WITH_TIMEOUT(desk.visibleText().contains("Stale since"), 20'000);
    }
};

REGWATCH_TEST(AttachTest)
#include "attach_test.moc"
