#include "app/server_thread.h"
#include "core/source/embedded_source.h"
#include "core/source/remote_source.h"
#include "tests/support/test_suite.h"

#include <QLoggingCategory>

#include <list>

using namespace regwatch;

/// What Source promises, checked for the embedded and the remote source alike.
class SourceContractTest : public QObject {
    Q_OBJECT
    using Kind = Action::Kind;

    std::optional<ServerThread> server_;
    std::unique_ptr<Source> source_;

    /// The result of a call that may still be open.
    template <typename T>
    class Pending : public QObject {
    public:
        template <typename... Argument, typename... Given>
        Pending(Source& source, void (Source::*call)(Argument...), const Given&... argument)
        {
            (source.*call)(argument..., this, [this](const Result<T>& result) {
                QVERIFY(!result_ && QThread::currentThread() == thread());
                result_ = result;
            });
            QVERIFY(!result_);
        }

        bool isDone() const { return result_.has_value(); }
        Result<T> result() const
        {
            return QTest::qWaitFor([this] { return isDone(); }, 30'000) ? *result_ : Error("no answer");
        }

    private:
        std::optional<Result<T>> result_;
    };

    std::unique_ptr<Source> newSource()
    {
        QFETCH_GLOBAL(bool, embedded);
        if (!embedded)
            return std::make_unique<RemoteSource>(server_->url() + '/', "");
        return std::make_unique<EmbeddedSource>(server_->service(), server_->history(),
                                                server_->statusReader(), server_->url(),
                                                &server_->configurator());
    }

    RowPage rows(const RowQuery& query = {})
    {
        return *Pending<RowPage>(*source_, &Source::fetchRows, query).result();
    }
    EventPage events(const EventQuery& query)
    {
        return *Pending<EventPage>(*source_, &Source::fetchEvents, query).result();
    }
    Status status() { return *Pending<Status>(*source_, &Source::fetchStatus).result(); }
    Result<qint64> perform(const Action& action)
    {
        return Pending<qint64>(*source_, &Source::perform, action).result();
    }
    qint64 set(const QList<QByteArray>& names, const QByteArray& value = "1")
    {
        return *perform({.kind = Kind::Set, .names = names, .value = value, .ttl = 1h});
    }

    static QStringList words(const EventPage& page)
    {
        QStringList words;
        for (const Event& event : page.events)
            words += event.name + '=' + event.value;
        return words;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("embedded");
        QTest::newRow("embedded") << true;
        QTest::newRow("remote") << false;
    }

    void initTestCase() { QLoggingCategory::setFilterRules("regwatch*=false"); }

    void init()
    {
        server_.emplace(Options::parse({"regwatch", "--store=memory", "--listen=127.0.0.1:0",
                                        "--max-memory=64MiB", "--alert-window=50ms"}));
        source_ = newSource();
        QCOMPARE(source_->url(), server_->url());
    }

    void cleanup()
    {
        source_.reset();
        server_.reset();
    }

    void incidentsAreListedAndAcknowledged()
    {
        const auto incidents = [this](const IncidentQuery& query) {
            return Pending<IncidentPage>(*source_, &Source::fetchIncidents, query).result()->incidents;
        };
        perform({.kind = Kind::Set, .names = {"é +&.a", "b"}, .value = "1", .ttl = 1ms});
        REGWATCH_AWAIT_TRUE(rows({.branch = "é +&"}).rows.value(0).incident != 0);
        REGWATCH_AWAIT(status().incidents, 2); // after a stall, a third is open for a while
        const Incident open = incidents({.branch = "é +&"}).value(0);
        QCOMPARE(open.names, QByteArrayList{"é +&.a"});
        QCOMPARE(rows({.branch = "é +&"}).rows.value(0).incident, open.id);

        const uint64_t revision = status().incidentsRevision;
        QCOMPARE(*perform({.kind = Kind::Acknowledge, .names = {QByteArray::number(open.id)}, .note = "né"}),
                 1);
        QVERIFY(status().incidentsRevision != revision);
        perform({.kind = Kind::Dismiss, .names = open.names});
        QCOMPARE(incidents({IncidentQuery::State::Closed, {}, open.opened}).value(0).acknowledged.note, "né");
        QCOMPARE(
            incidents({.state = IncidentQuery::State::All, .branch = "é +&", .to = open.opened - 1s}).size(),
            0);
    }

    void onlyRemotePollsCountAsClients()
    {
        QFETCH_GLOBAL(bool, embedded);
        RemoteSource onlooker(server_->url(), "");
        const auto pollers = [&] {
            return Pending<Status>(onlooker, &Source::fetchStatus).result()->pollers;
        };
        const Pending<RowPage> poll(*source_, &Source::fetchRows,
                                    RowQuery{.since = rows().cursor, .wait = 1min});
        // The embedded source runs its calls in order, so its poll waits by the time that this is answered.
        REGWATCH_AWAIT(status().pollers, embedded ? 0 : 1);
        QCOMPARE(pollers(), embedded ? 0 : 1);
        set({"a"});
        QCOMPARE(poll.result()->rows.size(), 1);
        QCOMPARE(pollers(), 0);
    }

    void aRowShowsAllThatIsKnown()
    {
        perform({Kind::Set, {"é +&"}, {}, "1.0", "{\"z\":1,\"a\":2}", 1h});
        perform({.kind = Kind::Request, .names = {"é +&"}, .value = "null"});
        perform({.kind = Kind::Hold, .names = {"é +&"}, .value = "[3]", .length = 10min});
        const RowPage page = rows({.branch = "é +&"});
        QVERIFY(page.reset && !page.more);
        const Row row = page.rows.value(0);
        QCOMPARE(QByteArrayList({row.name, row.value, row.metadata, row.request, row.held}),
                 QByteArrayList({"é +&", "1.0", "{\"z\":1,\"a\":2}", "null", "[3]"}));
        QCOMPARE(row.ttl, 1h);
        QVERIFY(row.remaining > 55min && row.remaining < 1h && row.holdRemaining > 5min &&
                row.sinceCreated > 0s);
    }

    void aSnapshotComesInPagesAndThenOnlyChanges()
    {
        QCOMPARE(set({"a", "b", "c"}), 3);
        const RowPage first = rows({.limit = 2});
        QVERIFY(first.reset && first.more && first.rows.size() == 2);
        const RowPage second = rows({.since = first.cursor, .limit = 2});
        QVERIFY(!second.reset && !second.more && second.rows.size() == 1);

        set({"b"}, "2");
        set({"b"}, "3");
        perform({.kind = Kind::Remove, .names = {"c"}});
        const RowPage changes = rows({.since = second.cursor});
        QCOMPARE(changes.rows.size(), 1);
        QCOMPARE(changes.rows[0].value, "3");
        QCOMPARE(changes.gone, {second.rows[0].id});
        QVERIFY(rows({.since = changes.cursor, .wait = 20ms}).rows.isEmpty());
        QVERIFY(rows({.since = "unknown", .wait = 10min}).reset);
    }

    void manyPollsWaitWithoutHoldingUpOtherCalls()
    {
        const RowQuery rowQuery{.since = rows().cursor, .wait = 10min};
        const EventQuery eventQuery{.since = events({.since = "now"}).cursor, .wait = 10min};
        std::list<Pending<RowPage>> polls;
        for (int i = 0; i < 8; ++i)
            polls.emplace_back(*source_, &Source::fetchRows, rowQuery);
        const Pending<EventPage> feed(*source_, &Source::fetchEvents, eventQuery);
        QCOMPARE(status().current.registers, 0);
        QVERIFY(!feed.isDone() && !polls.front().isDone());
        set({"a"});
        for (const auto& poll : polls)
            QCOMPARE(poll.result()->rows.value(0).name, "a");
        QCOMPARE(feed.result()->events.value(0).name, "a");
    }

    void eventsAreFiltered()
    {
        set({"a.x", "a.y", "ab"});
        set({"a.x"}, "2");
        QCOMPARE(*perform({.kind = Kind::Expire, .branch = "a"}), 2);
        QCOMPARE(words(events({.types = {EventType::Expired}})), QStringList({"a.x=2", "a.y=1"}));
        QCOMPARE(words(events({.types = {EventType::Created}, .branch = "ab"})), {"ab=1"});
        const Event last = events({.name = "a.x", .limit = 1, .newest = true}).events.value(0);
        QVERIFY(last.type == EventType::Expired && last.cause == Cause::Operator);
        QVERIFY(events({.since = "unknown"}).gap);
    }

    void statusAndHistoryFollowTheRegistry()
    {
        set({"a", "b"});
        perform({.kind = Kind::Mute, .branch = QByteArray(), .length = 1h});
        const Status now = status();
        QCOMPARE(now.role, Role::Operator);
        QCOMPARE(now.created, 2);
        QCOMPARE(now.grace, 5min);
        QVERIFY(now.mutes.size() == 1 && now.mutes[0].branch.isEmpty());
        const auto latest = [&] {
            const auto samples =
                *Pending<QList<Sample>>(*source_, &Source::fetchChartSamples, Span::FiveMinutes).result();
            return samples.value(samples.size() - 1);
        };
        QTRY_COMPARE_WITH_TIMEOUT(latest().registers, 2, 30'000);
    }

    void anActionMayNameMoreThanFitsInOneBody()
    {
        QList<QByteArray> names;
        for (int i = 0; i < 18'000; ++i)
            names += QByteArray(1000, 'n') + QByteArray::number(i);
        set({names.first(), names.last(), "branch.a"});
        QCOMPARE(*perform({.kind = Kind::Expire, .names = names, .branch = "branch"}), 3);
    }

    void aRefusalComesWithItsStatus()
    {
        QList<QByteArray> names;
        for (int i = 0; i < 100; ++i)
            names += QByteArray::number(i);
        const auto result =
            perform({.kind = Kind::Set, .names = names, .value = '"' + QByteArray(900'000, 'x') + '"'});
        QVERIFY(!result);
        QCOMPARE(result.error().kind(), Error::Kind::Full);
    }

    void theConfigurationIsAppliedShownAndGuarded()
    {
        const auto apply = [this](const QByteArray& toml) {
            return Pending<config::Applied>(*source_, &Source::applyConfiguration, toml).result();
        };
        QCOMPARE(apply("[[rule]]\nname = 'a'\nwhen = '> 1'")->added, QStringList{"rule \"a\""});
        QVERIFY(Pending<QByteArray>(*source_, &Source::fetchConfiguration).result()->contains("> 1"));
        QCOMPARE(apply("version = 0").error().kind(), Error::Kind::Conflict);
        QCOMPARE(apply("[[rule]]").error().message(), "line 1: name: is required\nline 1: when: is required");
    }

    void nothingIsCalledOnceItsContextOrSourceIsGone()
    {
        int calls = 0;
        const auto count = [&](const auto&) { ++calls; };
        auto context = std::make_unique<QObject>();
        source_->fetchEvents({.since = "now", .wait = 10min}, context.get(), count);
        source_->fetchStatus(context.get(), count);
        context.reset();
        set({"a"});
        QCOMPARE(status().created, 1);

        source_->fetchEvents({.since = "now", .wait = 10min}, this, count);
        source_->fetchStatus(this, count);
        source_ = newSource();
        set({"b"});
        QCOMPARE(status().created, 2);
        QCOMPARE(calls, 0);
    }
};

REGWATCH_TEST(SourceContractTest)
#include "source_contract_test.moc"
