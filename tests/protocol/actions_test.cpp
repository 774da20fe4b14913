#include "core/protocol/actions.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

using namespace regwatch;

class ActionsTest : public QObject {
    Q_OBJECT
    using Kind = Action::Kind;

private slots:
    void actionsComeBackUnchanged()
    {
        const QList<Action> actions{
            {Kind::Set, {"a", "b\"c"}, "site3", "1.0", R"({"z":1,"a":2})", 1500ms},
            {.kind = Kind::Set, .names = {"a"}, .value = "null", .metadata = QByteArray()},
            {.kind = Kind::Hold, .names = {"a"}, .length = 10min},
            {.kind = Kind::Expire, .branch = QByteArray()}};
        for (const Action& action : actions)
            QVERIFY2(parseAction(action.kind, encodeAction(action)) == action, encodeAction(action).c_str());
        QCOMPARE(decodeActionCount(encodeActionCount(12)), 12);
    }

    void fieldsMatchInAnyCase()
    {
        const Action action =
            parseAction(Kind::Mute, "\xEF\xBB\xBF{\"Names\": [\"a\"], \"FOR\": \"10 Ms\", \"ttl\": null}");
        QVERIFY(action == Action({.kind = Kind::Mute, .names = {"a"}, .length = 10ms}));
    }

    void faultsAreExplained_data()
    {
        QTest::addColumn<Kind>("kind");
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("message");
        int count = 0;
        const auto row = [&](Kind kind, const QString& body, const char* message) {
            QTest::addRow("%d", ++count) << kind << body << message;
        };
        row(Kind::Expire, "", "say which registers");
        row(Kind::Expire, R"({"names":[],"prefix":null})", "say which registers");
        row(Kind::Expire, R"({"name":"a"})", "name: there is no such field");
        row(Kind::Expire, R"({"names":"a"})", "names: expected an array");
        row(Kind::Expire, R"({"names":[""]})", "cannot be empty");
        row(Kind::Expire, R"({"prefix":"a\n"})", "control character");
        row(Kind::Expire, R"({"prefix":"a"} x)", "invalid JSON");
        row(Kind::Set, R"({"names":["a"]})", "\"value\" is required");
        row(Kind::Request, R"({"names":["a"]})", "\"value\" is required");
        row(Kind::Set, R"({"names":["a"],"value":1,"ttl":10})", "ttl: \"10\" has no unit");
        row(Kind::Set, R"({"names":["a"],"value":1,"metadata":[]})", "metadata: expected an object");
        row(Kind::Set, "{\"names\":[\"a\"],\"value\":\"" + QString(1 << 20, 'x') + "\"}", "larger than");
        row(Kind::Hold, R"({"names":["a"]})", "for how long");
        row(Kind::Mute, R"({"names":["a"],"for":"0s"})", "more than zero");
    }

    void faultsAreExplained()
    {
        QFETCH(Kind, kind);
        QFETCH(QString, body);
        QFETCH(QString, message);
        REGWATCH_CONTAINS(test::errorMessage([&] { parseAction(kind, body.toStdString()); }), message);
    }
};

REGWATCH_TEST(ActionsTest)
#include "actions_test.moc"
