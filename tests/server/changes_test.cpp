#include "tests/server/served_registry.h"
#include "tests/support/test_suite.h"

#include <QJsonArray>
#include <QRandomGenerator>

namespace regwatch::test {

/// GET /consumer?changes=true
class ChangesTest : public QObject {
    Q_OBJECT

    static QByteArray member(const QByteArray& name, int value)
    {
        return QByteArray(R"("N":{"ttl":"1h","value":V})")
            .replace('V', QByteArray::number(value))
            .replace('N', name);
    }

    static QJsonObject changesAfter(const ServedRegistry& server, const QJsonObject& reply)
    {
        return server.getJson("/consumer?prefix=a&changes=true&since=" +
                              reply["cursor"].toString("0").toUtf8());
    }

private slots:
    void aCopyKeptFromChangesEqualsTheListing()
    {
        const ServedRegistry server;
        QRandomGenerator random(1);
        server.provide(member("a.still", 0));
        QJsonObject reply = changesAfter(server, {});
        QVERIFY(!reply.contains("gone"));
        QJsonObject copy = reply["registers"].toObject();
        for (int round = 0; round < 60; ++round) {
            for (int left = random.bounded(5); left > 0; --left) {
                const QByteArray name =
                    (random.bounded(4) == 0 ? "b." : "a.") + QByteArray::number(random.bounded(4));
                const QByteArray named =
                    QByteArray(R"({"for":"1h","value":9,"names":["N"]})").replace('N', name);
                const QByteArrayList actions{"expire", "remove", "hold", "release"};
                if (const int choice = random.bounded(9); choice < actions.size())
                    QCOMPARE(server.request("POST", "/operator/" + actions[choice], named).status, 200);
                else if (choice == 4)
                    server.request("DELETE", "/provider?name=" + name);
                else
                    server.provide(member(name, choice % 2));
            }
            reply = changesAfter(server, reply);
            const QJsonObject changed = reply["registers"].toObject();
            QVERIFY(reply.contains("gone") && !changed.contains("a.still"));
            for (const QString& name : changed.keys())
                copy[name] = changed[name];
            for (const QJsonValue name : reply["gone"].toArray()) {
                QVERIFY(name.toString().startsWith("a."));
                copy.remove(name.toString());
            }
            QCOMPARE(copy, server.getJson("/consumer?prefix=a")["registers"].toObject());
        }
    }

    void afterTooManyHaveGoneTheReplyIsWhole()
    {
        const ServedRegistry server;
        QByteArrayList members{member("a.still", 0)};
        for (int index = 0; index < 5000; ++index)
            members += member("a.x." + QByteArray::number(index), 0);
        server.provide(members.join(','));
        const QJsonObject before = changesAfter(server, {});
        server.request("POST", "/operator/remove", R"({"prefix":"a.x"})");
        const QJsonObject after = changesAfter(server, before);
        QVERIFY(!after.contains("gone"));
        QCOMPARE(after["registers"].toObject().keys(), QStringList{"a.still"});
    }
};

REGWATCH_TEST(ChangesTest)

} // namespace regwatch::test

#include "changes_test.moc"
