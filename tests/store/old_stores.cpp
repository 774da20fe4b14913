#include "tests/store/old_stores.h"

#include <QJsonDocument>
#include <QTest>

namespace regwatch::test {

void copyFixture(const QString& name, const QString& to)
{
    QFile source(STORE_FIXTURES "/" + name);
    QFile target(to);
    QVERIFY(source.open(QIODevice::ReadOnly) && target.open(QIODevice::WriteOnly));
    QVERIFY(target.write(name.endsWith(".z") ? qUncompress(source.readAll()) : source.readAll()) > 0);
}

QJsonObject savedAnswers(const QString& name)
{
    QFile file(STORE_FIXTURES "/" + name);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(name));
    return QJsonDocument::fromJson(file.readAll()).object();
}

ServiceOptions lastingOptions()
{
    return {{.grace = 876000h, .flapWindow = 876000h}, {.age = 876000h}};
}

QStringList optionsFor(const QString& store)
{
    return {"--store",       store,     "--grace",           "876000h",
            "--flap-window", "876000h", "--keep-events-for", "876000h"};
}

void expectAnswers(const ServerProcess& server, const QString& answers, const QByteArrayList& branches)
{
    const QJsonObject old = savedAnswers(answers);
    QCOMPARE(fetchJson(server, "/consumer"), old["consumer"].toObject());
    QJsonArray events; // those made anew from a log of format 1 gain the length of a silence
    for (const QJsonValue value : fetchJson(server, "/events").value("events").toArray()) {
        QJsonObject event = value.toObject();
        if (answers.startsWith("format1") && (event["type"] == "created" || event["type"] == "expired"))
            event.remove("for_ms");
        events += event;
    }
    QCOMPARE(events, old["events"].toArray());
    const auto withoutTimes = [](const QJsonValue& missing) { // they follow the wall clock
        QJsonObject byName;
        for (const QJsonValue entry : missing.toArray())
            byName[entry["name"].toString()] = QJsonArray{entry["value"], entry["flapping"]};
        return byName;
    };
    QCOMPARE(withoutTimes(fetchJson(server, "/missing").value("missing")), withoutTimes(old["missing"]));
    const QJsonArray mutes = fetchJson(server, "/stats").value("mutes").toArray();
    QCOMPARE(mutes.size(), branches.size());
    for (qsizetype index = 0; index < mutes.size(); ++index)
        QCOMPARE(mutes[index]["prefix"].toString(), branches[index] + ".yard");
}

void expectHiddenState(const OpenService& server, const std::string& branch)
{
    QCOMPARE(server.openError(), "");
    const EntryTable& entries = server.service.registry().entries();
    const auto slot = [&](const char* name) { return entries.find(branch + '.' + name); };
    QCOMPARE(entries[slot("valve")].value(), "\"open\"");
    QCOMPARE(entries.extras(slot("valve")).request, "\"half\"");
    QVERIFY(entries[slot("session")].sliding);
    QVERIFY(entries[slot("manual")].neverHeard);
    QVERIFY(entries[slot("température")].refreshed && !entries[slot("silent")].refreshed);
    QVERIFY(entries[slot("forced")].cause == Cause::Operator);
}

} // namespace regwatch::test
