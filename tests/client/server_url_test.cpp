#include "core/client/server_url.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

using namespace regwatch;

class ServerUrlTest : public QObject {
    Q_OBJECT

private slots:
    void addressesAreReadAsPeopleTypeThem()
    {
        const QMap<QString, QString> cases{{"localhost:9000", "http://localhost:9000"},
                                           {" HTTP://LocalHost:9000/ \r\n", "http://localhost:9000"},
                                           {":9000", "http://localhost:9000"},
                                           {"9000", "http://localhost:9000"},
                                           {"gateway", "http://gateway:8080"},
                                           {"[::1]:9000", "http://[::1]:9000"},
                                           {"http://gateway", "http://gateway"},
                                           {"https://example.com/a%2Fb//", "https://example.com/a%2Fb"}};
        for (const auto& [typed, url] : cases.asKeyValueRange())
            QCOMPARE(parseServerUrl(typed).toString(QUrl::FullyEncoded), url);
    }

    void nonsenseShowsTheRightForm()
    {
        for (const char* typed :
             {"", "ftp://host", "http:/host", "host:port", "host:99999", "99999", "host:0", "a b", "::1"})
            REGWATCH_CONTAINS(test::errorMessage([&] { parseServerUrl(typed); }), "write it like http:");
    }

    void secretsAreRefusedAndNotRepeated()
    {
        for (const char* typed : {"http://me:secret@host", "host/?token=secret"}) {
            const QString message = test::errorMessage([&] { parseServerUrl(typed); });
            QVERIFY2(message.contains("REGWATCH_TOKEN") && !message.contains("secret"), qPrintable(message));
        }
    }
};

REGWATCH_TEST(ServerUrlTest)
#include "server_url_test.moc"
