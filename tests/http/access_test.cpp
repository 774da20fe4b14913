#include "core/base/text.h"
#include "core/http/head.h"
#include "core/http/status.h"
#include "tests/http/toy_server.h"
#include "tests/support/test_suite.h"

#include <QTemporaryDir>

using namespace regwatch;
using namespace regwatch::test;

/// Who may do what, under each choice of options.
class AccessTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// From words such as "all tokens open proxy".
    http::AccessOptions optionsFor(const QString& words) const
    {
        return {.listen = words.contains("all") ? ":0" : "localhost:0",
                .tokensFile = words.contains("tokens") ? folder_.filePath("tokens") : QString(),
                .open = words.contains("open"),
                .allowedHosts = words.contains("proxy") ? QStringList{"reg.example.org"} : QStringList()};
    }

    /// The answers to a request for each role in turn, as in "200 200 403".
    static QString verdicts(const http::Access& access, const QByteArray& headers, bool fromLoopback)
    {
        const QByteArray text = "GET / HTTP/1.1\n" + headers + "\n\n";
        const http::Head head = http::readHead(view(text));
        QStringList statuses;
        for (const Role needed : {Role::Viewer, Role::Device, Role::Operator}) {
            try {
                access.checkSource(head);
                statuses += access.authorize(head, access.tokenOf(head), fromLoopback, needed) >= needed
                                ? "200"
                                : "too low";
            } catch (const Error& error) {
                statuses += QString::number(http::statusOf(error));
            }
        }
        return statuses.join(' ');
    }

private slots:
    void initTestCase()
    {
        QFile file(folder_.filePath("tokens"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("viewer see\ndevice dev:ice\noperator all\n");
    }

    void decides_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<bool>("fromLoopback");
        QTest::addColumn<QByteArray>("headers");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* options, bool here, const QByteArray& headers, const char* expected) {
            QTest::addRow("%s, %s, %s", options, here ? "here" : "afar", headers.simplified().constData())
                << options << here << headers << expected;
        };
        const char* all = "200 200 200";
        const char* device = "200 200 403";
        const char* none = "403 403 403";
        const QByteArray local = "Host: localhost:8080\n";

        for (const QByteArray host :
             {"localhost", "LocalHost.:80", "127.0.0.1:8080", "127.1.2.3", "[::1]:80"})
            row("", true, "Host: " + host, all);
        for (const QByteArray host : {"example.org", "localhost.example.org", "127.0.0.1.example.org",
                                      "0.0.0.0:8080", "[::]", "192.0.2.1"})
            row("", true, "Host: " + host, none);
        row("open", true, "Host: example.org", none);

        row("", true, local + "Sec-Fetch-Mode: cors", all); // Node's fetch
        row("", true, local + "Sec-Fetch-Site: none\nSec-Fetch-Mode: navigate", all);
        row("", true, local + "Origin: http://localhost:8080", all);
        for (const QByteArray header :
             {"Sec-Fetch-Site: cross-site", "Sec-Fetch-Site: same-site", "Origin: null",
              "Origin: http://localhost:3000", "Referer: https://example.org/localhost:8080"}) {
            row("", true, local + header, none);
            row("all open", false, local + header, none);
            row("tokens", true, local + header + "\nAuthorization: Bearer all", none);
        }

        for (const QByteArray header : {"X-Forwarded-For: 127.0.0.1", "x-forwarded-proto: https",
                                        "Forwarded: for=a", "Via: 1.1 a", "X-Real-IP: ::1"}) {
            row("", true, local + header, none);
            row("open", true, local + header, device);
        }

        row("all open", true, "Host: localhost", all);
        row("all open", true, "Host: rebound.example.org", device);
        row("all open", false, "Host: localhost", device);
        row("all open", false, "Host: any.example.org\nAuthorization: Bearer unknown", device);
        row("open proxy", true, "Host: REG.example.org:443", device);
        row("open proxy", true, "Host: localhost", device);
        row("open proxy", true, "Host: other.example.org", none);
        row("all open proxy", false, "Host: other.example.org", none);
        row("all open proxy", false, "Host: 192.0.2.1:8080", device);

        const QByteArray with = local + "Authorization: ";
        row("tokens", true, "Host: localhost", "401 401 401");
        row("all tokens", false, with + "Bearer see", "200 403 403");
        row("all tokens", false, with + "bearer   dev:ice", device);
        row("all tokens", false, with + "Basic " + QByteArray("anyone:dev:ice").toBase64(), device);
        row("tokens proxy", true, with + "Basic " + QByteArray(":all").toBase64() + "\nVia: 1.1 a", all);
        for (const QByteArray wrong : {"Bearer ALL", "Bearer al", "Bearer alll", "Bearer", "all",
                                       "Digest all", "Basic YWxsOg==", "Basic YWxs", "Basic %"})
            row("tokens", true, with + wrong, "401 401 401");

        row("all tokens open", true, "Host: localhost", "200 200 401");
        row("all tokens open", false, with + "Bearer see", device);
        row("all tokens open", false, with + "Bearer all", all);
        row("all tokens open", false, with + "Bearer wrong", "401 401 401");
    }
    void decides()
    {
        QFETCH(QString, options);
        QFETCH(bool, fromLoopback);
        QFETCH(QByteArray, headers);
        QTEST(verdicts(http::Access(optionsFor(options)), headers, fromLoopback), "expected");
    }

    void demandsAChoiceWhenOthersCouldConnect()
    {
        for (const char* words : {"all", "proxy"}) {
            const QString problem = startingProblem(optionsFor(words));
            QVERIFY2(problem.contains("--tokens FILE") && problem.contains("--open"), qPrintable(problem));
        }
    }

    void takesAllowedHostsAsTyped()
    {
        const http::Access access(
            {.open = true,
             .allowedHosts = {" A.example:443, https://b.example/ ", "2001:db8::1", "bücher.example."}});
        for (const QByteArray host :
             {"a.example", "b.example:8443", "[2001:db8::1]:1", "xn--bcher-kva.example"})
            QCOMPARE(verdicts(access, "Host: " + host, true), "200 200 403");
        QVERIFY(startingProblem({.open = true, .allowedHosts = {"*.example"}}).contains("*.example"));
    }

    void refusesBeforeTheBodyAndTheHandler()
    {
        ToyServer server({}, {}, optionsFor("tokens"));
        RawClient client(server.url());
        QCOMPARE(client.get("/anyone").body, "anyone");
        QCOMPARE(client.request("GET", "/anyone", {}, {"Authorization: Bearer wrong"}).status, 200);
        QCOMPARE(client.request("GET", "/viewer", {}, {"Authorization: Bearer all"}).body, "operator");
        QCOMPARE(client.request("PUT", "/echo", "x", {"Authorization: Bearer see"}).status, 403);
        QCOMPARE(client.request("GET", "/poll", {}, {"Authorization: Bearer see"}).status, 403);
        const RawResponse refused =
            client.request("PUT", "/echo", {}, {"Authorization: Bearer secret", "Content-Length: 1000000"});
        QCOMPARE(refused.status, 401);
        QVERIFY(refused.headers["www-authenticate"].startsWith("Bearer "));
        QVERIFY(refused.headers["www-authenticate"].contains("Basic "));
        QVERIFY(!refused.body.contains("secret"));
        QCOMPARE(server.handled + server.polls.size(), 0);
    }

    void judgesEachRequestOfAConnection()
    {
        ToyServer server({}, {}, optionsFor("all open"));
        RawClient client(server.url());
        QCOMPARE(client.get("/operator").status, 200);
        QCOMPARE(client.request("GET", "/operator", {}, {"X-Forwarded-For: 192.0.2.1"}).status, 403);
        QCOMPARE(client.get("http://example.org/operator").status, 403);
        QCOMPARE(client.request("GET", "/anyone", {}, {"Sec-Fetch-Site: cross-site"}).status, 403);
    }
};

REGWATCH_TEST(AccessTest)
#include "access_test.moc"
