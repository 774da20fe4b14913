#include "core/history/archive.h"
#include "core/json/numeric_fields.h"
#include "core/text/field_path.h"
#include "tests/history/recorded_service.h"
#include "tests/support/test_suite.h"

#include <QRandomGenerator>

using namespace regwatch;
using regwatch::test::RecordedService;

class SamplesTest : public QObject {
    Q_OBJECT
    using Kind = Action::Kind;
    static constexpr WallTime epoch = RecordedService::epoch;

    static std::string withQuotes(std::string text)
    {
        std::ranges::replace(text, '\'', '"');
        return text;
    }

private slots:
    void changesAreKeptAsTheyWereSpelled()
    {
        RecordedService server;
        for (const char* value : {"1.50", "1.50", R"({"b":1e3,"a":"\u00e9\n"})", "12345678901234567890123"}) {
            server.write("a", value);
            server.second();
        }
        server.submit({Command::Kind::Write, {{"a", "12345678901234567890123", R"({"m":1})", 1h}}});
        server.stop();
        server.start();
        server.flush();
        QCOMPARE(server.samples({"a"}), R"(0:1.50 2:{"b":1e3,"a":"\u00e9\n"} 3:12345678901234567890123)");
        const RegisterHistory part = server.past({"a", {}, {epoch + 1s, epoch + 2s}});
        QCOMPARE(part.samples.size(), 1);
        QCOMPARE(part.before, (ValueSample{epoch, "1.50"}));
        QCOMPARE(part.fields, QByteArrayList{"b"});
        QCOMPARE(server.samples({"a", "b"}), "2:1e3");
    }

    void ofSeveralChangesInASecondTheLastCounts()
    {
        RecordedService server;
        server.flush();
        for (const char* value : {"1", "2", "3"}) {
            server.pass(100ms);
            server.write("a", value);
        }
        server.flush();
        QCOMPARE(server.samples({"a"}), "0.3:3");
    }

    void aSteadyValueOutlastsItsFirstSample()
    {
        RecordedService server;
        for (int day = 0; day < 40; day += 4) {
            server.write("a", "7", 100 * 24h);
            server.flush();
            QCOMPARE(server.past({"a"}).samples.size(), 1);
            server.stop();
            server.pass(4 * 24h);
            server.start();
        }
        QCOMPARE(server.past({"a", {}, {server.now.wall - 1h}}).before.value, "7");
    }

    void sessionsAndLargeValuesAreNotRecorded()
    {
        RecordedService server;
        server.submit({Command::Kind::Write, {{"session", "1", {}, 1h, true}}});
        server.write("fits", '"' + std::string(4094, 'x') + '"');
        server.write("large", '"' + std::string(4095, 'x') + '"');
        for (const char* name : {"session", "large"})
            server.act(Kind::Hold, name, {}, 1h);
        server.flush();
        QCOMPARE(server.samples({"session"}) + server.samples({"large"}), "");
        QCOMPARE(server.past({"fits"}).samples.size(), 1);
    }

    void gapsShowWhereThereIsNoValue()
    {
        RecordedService server;
        for (const std::string& value :
             {withQuotes("{'x':1}"), withQuotes("{'y':1}"), std::string(5000, '1'), withQuotes("{'x':2}")}) {
            server.write("a", value);
            server.second();
        }
        server.act(Command::Kind::Withdraw, "a");
        server.pass(1s);
        QCOMPARE(server.past({"a"}).gaps,
                 (QList<Period>{{epoch + 2s, epoch + 3s}, {epoch + 4s, epoch + 5s}}));
        QCOMPARE(server.past({"a", "x"}).gaps.first(), (Period{epoch + 1s, epoch + 3s}));
    }

    void heldStretchesAreMarked()
    {
        RecordedService server;
        server.write("a", "1");
        server.second();
        server.act(Kind::Hold, "a", {}, 1h);
        server.second();
        server.write("a", "2");
        server.second();
        server.act(Kind::Hold, "a", "9", 1h);
        server.second();
        server.act(Kind::Release, "a");
        server.second();
        QCOMPARE(server.samples({"a"}), "0:1 1:1h 3:9h 4:2");
        QCOMPARE(server.past({"a"}).held, (QList<Period>{{epoch + 1s, epoch + 4s}}));
        QCOMPARE(server.past({"a", {}, {epoch + 2s, epoch + 2500ms}}).held,
                 (QList<Period>{{epoch + 2s, epoch + 2500ms}}));
    }

    void removeErasesTheValuesAndKeepsTheOutages()
    {
        RecordedService server;
        for (const char* name : {"a", "b", "c"})
            server.write(name, "1", 500ms);
        server.second();
        server.write("b", "2");
        server.act(Command::Kind::Withdraw, "c");
        server.second();
        server.act(Kind::Remove, "b");
        server.act(Kind::Remove, "c");
        server.write("b", "3");
        server.second();
        QCOMPARE(server.samples({"a"}) + ", " + server.samples({"b"}) + ", " + server.samples({"c"}),
                 "0:1, 2:3, ");
        QCOMPARE(server.past({"b"}).outages, (QList<Outage>{{epoch + 500ms, epoch + 1s}}));
    }

    void aKillDoesNotUndoARemove()
    {
        RecordedService server;
        server.write("a", "1");
        server.write("b", "1");
        server.second();
        server.act(Kind::Remove, "a");
        server.write("a", "2");
        // The store makes a checkpoint, so it has nothing to replay.
        RecordedService::wait([&](auto done) { server.service->close(done); });
        for (int starts = 0; starts < 2; ++starts) {
            server.kill();
            server.start();
            server.second();
            QCOMPARE(server.samples({"a"}) + ", " + server.samples({"b"}), "1:2, 0:1");
        }
    }

    void aRemoveWithoutAnEventIsSavedAtOnce()
    {
        RecordedService server;
        server.write("a", "1");
        server.second();
        server.act(Command::Kind::Withdraw, "a");
        server.act(Kind::Remove, "a");
        // The history's timer is due before this one, and a query waits for the save.
        RecordedService::wait([&](auto done) { QTimer::singleShot(20ms, [done] { done(); }); });
        server.past({"a"});
        RecordedService::wait([&](auto done) { server.service->close(done); });
        server.kill();
        server.start();
        QCOMPARE(server.samples({"a"}), "");
    }

    void aKillLosesNotTheLatestValue()
    {
        RecordedService server;
        server.write("a", "1");
        server.second();
        server.write("a", "2");
        server.kill();
        server.pass(5s);
        server.start();
        server.flush();
        QCOMPARE(server.samples({"a"}), "0:1 1:2");
    }

    void aRestoredValueCountsFromTheRestore()
    {
        RecordedService server;
        const QString store = server.folder.filePath("store");
        server.write("a", "1");
        server.write("b", "1");
        server.stop();
        QVERIFY(QFile::copy(store, store + ".copy"));
        server.pass(1s);
        server.start();
        server.write("a", "2");
        server.stop();
        QVERIFY(QFile::remove(store) && QFile::rename(store + ".copy", store));
        server.pass(1s);
        server.start();
        server.flush();
        QCOMPARE(server.samples({"a"}) + ", " + server.samples({"b"}), "0:1 1:2 2:1, 0:1");
    }

    void reducingKeepsThePeaksOfEachField()
    {
        history::Archive archive({}, epoch);
        history::Observations observations;
        for (int index = 0; index < 5000; ++index) {
            const std::string x = std::to_string(index == 1234 ? 999 : index % 7);
            const std::string y = std::to_string(index == 4321 ? -999 : index % 5);
            observations.samples.add({"number", epoch + 1s * index, x});
            observations.samples.add(
                {"object", epoch + 1s * index, withQuotes(("{'x':" + x).append(",'y':").append(y) + '}')});
            observations.samples.add({"text", epoch + 1s * index, '"' + x + '"'});
        }
        archive.record(observations);
        const QList<std::tuple<QByteArray, QByteArray, int>> cases{
            {"number", "", 1}, {"object", "", 2}, {"object", "y", 1}, {"text", "", 0}};
        for (const auto& [name, field, peaks] : cases) {
            const QList<ValueSample> samples = archive.read({name, field, {}, 100}, epoch + 2h).samples;
            QVERIFY2(samples.size() >= 70 && samples.size() <= 102,
                     name + QByteArray::number(samples.size()));
            QVERIFY(samples.first().time == epoch && samples.last().time == epoch + 4999s);
            if (peaks > 0)
                QCOMPARE(std::ranges::count_if(samples,
                                               [](const auto& each) { return each.value.contains("999"); }),
                         peaks);
        }
    }

    void runsHoldWhatAListWould()
    {
        QRandomGenerator random(7);
        history::Archive archive({.maxBytes = 2'000'000}, epoch);
        std::map<QByteArray, QList<ValueSample>> model;
        WallTime now = epoch;
        for (int save = 0; save < 300; ++save) {
            history::Observations observations;
            for (int count = random.bounded(60); count > 0; --count) {
                const QByteArray name = "n" + QByteArray::number(random.bounded(1 + random.bounded(30)));
                const QByteArray value =
                    QByteArray::number(random.generate64()).repeated(1 + random.bounded(4));
                now += 1ms * (1 + random.bounded(5000));
                observations.samples.add({view(name), now, view(value)});
                model[name] += ValueSample{now, value};
            }
            if (random.bounded(20) == 0)
                model[toBytes(observations.erased.emplace_back("n" + std::to_string(random.bounded(30))))]
                    .clear();
            archive.record(observations);
            archive.save(now);
        }
        for (const auto& [name, samples] : model) {
            QCOMPARE(archive.read(HistoryQuery{name}, now).samples, samples);
            if (const qsizetype half = samples.size() / 2; half > 0) {
                const RegisterHistory later = archive.read({name, {}, {samples[half].time}}, now);
                QCOMPARE(later.samples, samples.mid(half));
                QCOMPARE(later.before, samples[half - 1]);
            }
        }
    }

    void whatDoesNotFitAReplySaysWhereToGoOn()
    {
        history::Archive archive({}, epoch);
        history::Observations observations;
        for (int index = 0; index < 2500; ++index)
            observations.samples.add(
                {"a", epoch + 1s * index, std::to_string(1000 + index) + std::string(4000, '0')});
        archive.record(observations);
        const RegisterHistory first = archive.read(HistoryQuery{"a"}, epoch + 1h);
        const RegisterHistory second = archive.read({"a", {}, {first.next}}, epoch + 1h);
        QVERIFY(first.next > epoch && second.next == WallTime());
        QCOMPARE(first.samples.size() + second.samples.size(), 2500);
    }

    void eachNumericFieldHasAPathOfItsOwn()
    {
        const std::string json =
            withQuotes("{'motor.temp':50,'motor':{'temp':999,'on':true},'':{'a':1},'a':0,"
                       "'a':2,'q\\'\\\\':3,'list':[4],'text':'5'}");
        QStringList found;
        for (const NumericField& field : numericFields(json)) {
            found += toString(field.path) + '=' + QString::number(field.number);
            QCOMPARE(numericFields(FieldPath(field.path).find(json)).at(0).number, field.number);
        }
        QCOMPARE(found.join(' ').replace('"', '\''),
                 "'motor.temp'=50 motor.temp=999 motor.on=1 ''.a=1 a=2 'q\\'\\\\'=3");
        QCOMPARE(numericFields("-1e999").at(0).number, -qInf());
    }
};

REGWATCH_TEST(SamplesTest)
#include "samples_test.moc"
