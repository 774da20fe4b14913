#include "tests/cli/command.h"
#include "tests/client/canned_server.h"
#include "tests/client/live_server.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QJsonArray>
#include <QTemporaryFile>

using regwatch::test::Command;

class McpTest : public QObject {
    Q_OBJECT

    /// JSON that is written with single quotes.
    static QByteArray json(QByteArray text) { return text.replace('\'', '"'); }
    static QByteArray message(const QByteArray& method, const QByteArray& params = "{}",
                              const QByteArray& id = "1")
    {
        return json("{'jsonrpc':'2.0','id':" + id + ",'method':'" + method + "','params':" + params + '}');
    }

    QJsonDocument exchange(const QByteArray& line)
    {
        mcp_->write(line + '\n');
        while (!mcp_->canReadLine() && mcp_->waitForReadyRead(regwatch::test::waitLimitMs)) {
        }
        return QJsonDocument::fromJson(mcp_->readLine());
    }

    /// The text of its result, after "error: " if it is one.
    QByteArray use(const QByteArray& tool, const QByteArray& arguments = "{}")
    {
        const QJsonValue result = exchange(
            message("tools/call", "{'name':'" + tool + "','arguments':" + arguments + '}'))["result"];
        return (result["isError"].toBool(true) ? "error: " : "") +
               result["content"][0]["text"].toString().toUtf8();
    }

    /// What all the pages have under the key.
    QJsonArray gather(const QByteArray& tool, const QByteArray& arguments, const QString& key)
    {
        QJsonArray all;
        pages_ = 0;
        for (QByteArray cursor; pages_++ == 0 || !cursor.isEmpty();) {
            const QByteArray text = use(tool, "{'cursor':'" + cursor + "'," + arguments + '}');
            const QJsonDocument page = QJsonDocument::fromJson(text);
            if (!page.isObject() || text.size() > 30'000)
                QTest::qFail(text.left(200), __FILE__, __LINE__);
            for (const QJsonValue entry : page[key].isArray() ? page[key].toArray() : QJsonArray{page[key]})
                all += entry;
            cursor = page["next_cursor"].toString().toUtf8();
        }
        return all;
    }

    static qsizetype distinct(const QJsonArray& entries, const QString& key)
    {
        QSet<QString> seen;
        for (const QJsonValue entry : entries)
            seen += entry[key].toString();
        return seen.size() == entries.size() ? seen.size() : -1;
    }

    std::optional<regwatch::test::LiveServer> server_;
    std::optional<Command> mcp_;
    int pages_ = 0;

private slots:
    void init()
    {
        server_.emplace(QStringList{"--store", "memory", "--alert-window", "50ms"});
        mcp_.emplace(server_->url(), QStringList{"mcp"});
    }

    void speaksEachRevision()
    {
        for (const auto& [wanted, agreed] : {std::pair("2024-11-05", "2024-11-05"), {"1.0", "2025-11-25"}}) {
            const QByteArray params = QByteArray("{'protocolVersion':'") + wanted + "'}";
            QCOMPARE(exchange(message("initialize", params))["result"]["protocolVersion"], agreed);
        }
        const QByteArray notification = json("{'jsonrpc':'2.0','method':'notifications/initialized'}");
        mcp_->write(notification + "\r\n\n");
        const QJsonDocument batch =
            exchange('[' + notification + ',' + message("tools/list", "{}", "'a'") + ']');
        QCOMPARE(batch.array().size(), 1);
        QCOMPARE(batch[0]["id"], "a");
        QStringList changing;
        for (const QJsonValue tool : batch[0]["result"]["tools"].toArray()) {
            if (!tool["annotations"]["readOnlyHint"].toBool())
                changing += tool["name"].toString();
        }
        QCOMPARE(changing, QStringList("request_change"));

        const auto naming = [](const QByteArray& revision) -> QByteArray {
            return "{'_meta':{'io.modelcontextprotocol/clientCapabilities':{},'io.modelcontextprotocol/"
                   "protocolVersion':'" +
                   revision + "'}}";
        };
        const QJsonValue found = exchange(message("server/discover", naming("2026-07-28")))["result"];
        QCOMPARE(found["resultType"], "complete");
        QCOMPARE(found["supportedVersions"][0], "2026-07-28");
        QCOMPARE(exchange(message("tools/list", naming("2099-01-01")))["error"]["code"], -32022);
    }

    void badMessagesGetTheirCodes()
    {
        const std::initializer_list<std::pair<QByteArray, int>> faults{
            {"{\xFF", -32700},
            {"[]", -32600},
            {"7", -32600},
            {message("ping", "{}", "null"), -32600},
            {QByteArray(5 << 20, ' '), -32600},
            {message("resources/list"), -32601},
            {message("server/discover"), -32602},
            {message("tools/call", "[]"), -32602},
            {message("tools/call", "{'name':'remove'}"), -32602}};
        for (const auto& [line, code] : faults)
            QCOMPARE(exchange(line)["error"]["code"], code);
        QCOMPARE(use("get_register"), "error: get_register needs name");
        QCOMPARE(use("get_register", "{'name':'a'}"), "error: a is absent");
        REGWATCH_CONTAINS(use("get_register", "{'name':[]}"), "error: name: ");
        REGWATCH_CONTAINS(use("list_registers", "{'filter':'a'}"), "no argument \"filter\"");
        REGWATCH_CONTAINS(use("list_incidents", "{'from':'monday'}"), "is not a time");
        for (const char* tool : {"list_registers", "list_incidents", "get_availability"})
            REGWATCH_CONTAINS(use(tool, "{'cursor':'x','prefix':null}"), "error: the cursor is not valid");
        server_->kill();
        REGWATCH_CONTAINS(use("list_registers"), "error: cannot reach");
    }

    void valuesKeepTheirSpellingBothWays()
    {
        const QByteArray value = json("{'z':1.0,'a':9007199254740993}");
        server_->put("a.b", "0");
        server_->put("a", value);
        for (const char* tool : {"get_register", "get_history"})
            REGWATCH_AWAIT_TRUE(use(tool, "{'name':'a'}").contains(value));
        REGWATCH_CONTAINS(use("list_registers"), value);
        QCOMPARE(use("request_change", "{'name':'typo','value':1}"), "error: typo is absent");
        QCOMPARE(use("request_change", "{'name':'a','value':[1.50, null]}"), json("{'requested':true}"));
        QCOMPARE(server_->call("GET", "/provider").body, json("{'registers':{'a':{'value':[1.50,null]}}}"));
    }

    void longAnswersComeInPagesWithNothingLostOrTwice()
    {
        QByteArrayList members;
        for (int index = 0; index < 150; ++index)
            members += json("'r" + QByteArray::number(index) + "':{'value':'" +
                            QByteArray(qsizetype(10) * index, 'x') + "'}");
        for (const QByteArray ttl : {"1h", "1ms"})
            server_->call("PUT", "/provider",
                          json("{'ttl':'" + ttl + "','registers':{") + members.join(',') + "}}");
        QCOMPARE(distinct(gather("list_registers", "'prefix':''", "registers"), "name"), 150);
        QVERIFY(pages_ > 2);
        REGWATCH_AWAIT(distinct(gather("list_incidents", "'state':'open'", "incidents"), "id"), 150);
        REGWATCH_AWAIT(distinct(gather("get_availability", "'prefix':''", "branches"), "branch"), 150);

        server_->put("fast", "0");
        REGWATCH_AWAIT(server_->json("/history?name=fast")["samples"].toArray().size(), 1);
        for (int index = 0; index < 40;
             ++index) { // unlike writes, holds are all kept, however fast they come
            const QByteArray value = QByteArray(900, 'v') + QByteArray::number(index);
            server_->call("POST", "/operator/hold",
                          json("{'names':['fast'],'for':'1h','value':'" + value + "'}"));
        }
        REGWATCH_AWAIT_TRUE(server_->json("/history?name=fast")["samples"].toArray().size() == 41);
        QCOMPARE(gather("get_history", "'name':'fast'", "samples"),
                 server_->json("/history?name=fast")["samples"].toArray());
        QVERIFY(pages_ > 2);

        const QByteArray large = '"' + QByteArray("温").repeated(30'000) + '"';
        server_->put("large", large);
        QByteArray joined;
        for (const QJsonValue part : gather("get_register", "'name':'large'", "part"))
            joined += part.toString().toUtf8();
        QCOMPARE(joined, "{\"value\":" + large + '}');
        const QByteArray cursor =
            QJsonDocument::fromJson(use("get_register", "{'name':'large'}"))["next_cursor"]
                .toString()
                .toUtf8();
        server_->put("large", '[' + large + ']');
        REGWATCH_CONTAINS(use("get_register", "{'name':'large','cursor':'" + cursor + "'}"),
                          "error: the cursor");
    }

    void hasOnlyItsTokensRights()
    {
        QTemporaryFile tokens;
        QVERIFY(tokens.open() && tokens.write("viewer see\ndevice mine prefix=mine\ndevice all\n") > 0 &&
                tokens.flush());
        server_.emplace(QStringList{"--tokens", tokens.fileName()});
        for (const QByteArray name : {"mine.a", "other"})
            server_->call("GET", "/ping/" + name + "?token=all");
        const auto as = [&](const QString& token) {
            mcp_.emplace(server_->url(), QStringList{"mcp"}, token);
        };
        as("");
        REGWATCH_CONTAINS(use("list_registers"), "needs a token");
        as("see");
        REGWATCH_CONTAINS(use("request_change", "{'name':'other','value':1}"), "needs the role device");
        as("mine");
        QCOMPARE(gather("list_registers", "'prefix':''", "registers").size(), 1);
        for (const char* tool : {"get_register", "get_history"})
            REGWATCH_CONTAINS(use(tool, "{'name':'other'}"), "is outside");
        REGWATCH_CONTAINS(use("request_change", "{'name':'mine.a','value':null}"), "requested");
    }

    void aCancelledCallGetsNoAnswerAndTheRestDoBeforeTheEnd()
    {
        regwatch::test::CannedServer silent("");
        silent.pauseAccepting();
        mcp_.emplace(silent.url().toString(), QStringList{"mcp"});
        mcp_->write(message("tools/call", "{'name':'list_registers'}") + '\n' +
                    message("tools/call", "{'name':'get_register'}", "12345678901234567890") + '\n' +
                    json("{'jsonrpc':'2.0','method':'notifications/cancelled','params':{'requestId':1}}"));
        mcp_->closeWriteChannel();
        REGWATCH_CONTAINS(mcp_->outcome(),
                          QRegularExpression("^.*\"id\":12345678901234567890,.*needs name.*\n$"));
    }
};

REGWATCH_TEST(McpTest)
#include "mcp_test.moc"
