#include "tests/support/test_suite.h"
#include "ui/export/curl_command.h"

#include <QProcess>

using namespace regwatch;

class CurlCommandTest : public QObject {
    Q_OBJECT

private slots:
    void keepsNamesAndValuesFromTheShell()
    {
        const Row row{
            .sliding = true, .name = "it's $HOME `echo` é", .value = "[\"'$(echo)'\\\\\",1.0]", .ttl = 90s};
        const QString body = "{\"registers\":{\"" + row.name + "\":{\"value\":" + row.value +
                             ",\"ttl\":\"1m30s\",\"sliding\":true}}}";
        QCOMPARE(argumentsOf(ui::CurlCommand{"http://[::1]:80"}.write({row})),
                 (QStringList{"-X", "PUT", "http://[::1]:80/provider", "-d", body}));
    }

    void writesNullForARegisterThatWasNotHeard()
    {
        const Row row{.state = State::Removed, .expected = true, .name = "a", .ttl = 2h};
        QCOMPARE(argumentsOf(ui::CurlCommand{"http://h"}.write({row})).last(),
                 R"({"registers":{"a":{"value":null}}})");
    }

    void encodesNamesAndRefersToTheToken()
    {
        QCOMPARE(argumentsOf(ui::CurlCommand{"http://localhost:80", true}.read({"a+b&c", "{x}'"})),
                 (QStringList{"-H", "Authorization: Bearer s e",
                              "http://localhost:80/consumer?name=a%2Bb%26c&name=%7Bx%7D%27"}));
        QCOMPARE(argumentsOf("curl \"" + ui::CurlCommand{"http://h", true}.heartbeatUrls({"a/$b\"é"}) + '"'),
                 QStringList{"http://h/ping/a%2F%24b%22%C3%A9?token=s e"});
    }

private:
    /// What a shell would hand to curl.
    static QStringList argumentsOf(const QString& command)
    {
        QProcess shell;
        shell.start("sh", {"-c", "REGWATCH_TOKEN='s e'; curl() { printf '%s\\n' \"$@\"; }; " + command});
        shell.waitForFinished();
        return QString::fromUtf8(shell.readAll()).split('\n', Qt::SkipEmptyParts);
    }
};

REGWATCH_TEST(CurlCommandTest)
#include "curl_command_test.moc"
