#include "core/source/remote_source.h"
#include "tests/client/canned_server.h"
#include "tests/client/faulty_proxy.h"
#include "tests/client/live_server.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

using namespace regwatch;

class RemoteSourceTest : public QObject {
    Q_OBJECT

    /// An error with status 200 stands for success.
    static Error fetch(Source& source, const EventQuery& query = {})
    {
        std::optional<Error> outcome;
        QObject context;
        source.fetchEvents(query, &context,
                           [&](const auto& page) { outcome = page ? Error("answered") : page.error(); });
        return QTest::qWaitFor([&] { return outcome.has_value(); }, 30'000) ? *outcome : Error("no answer");
    }

private slots:
    void aStalledLinkIsNoticedAfterTheWait()
    {
        const test::LiveServer server;
        test::FaultyProxy proxy(server.url());
        RemoteSource source(proxy.url(), "");
        source.setTimeout(1s);
        REGWATCH_AWAIT(fetch(source, {.wait = 1500ms}).message(), "answered"); // a stall may fail one try
        proxy.stall();
        QCOMPARE(fetch(source, {.wait = 100ms}).kind(), Error::Kind::Unavailable);
        proxy.heal();
        REGWATCH_AWAIT(fetch(source).message(), "answered");
    }

    void anAbandonedPollIsClosed()
    {
        const test::LiveServer server;
        RemoteSource source(server.url(), "");
        auto context = std::make_unique<QObject>();
        source.fetchEvents({.wait = 10min}, context.get(), [](const auto&) {});
        REGWATCH_AWAIT(server.figure("pollers"), 1);
        context.reset();
        REGWATCH_AWAIT(server.figure("pollers"), 0);
    }

    void anotherProgramsReplyIsAnError()
    {
        for (const char* body : {"<html>", "{}"}) {
            const test::CannedServer server(test::CannedServer::reply("200 OK", body));
            RemoteSource source(server.url(), "");
            REGWATCH_CONTAINS(fetch(source).message(), "does not answer like a regwatch server");
        }
    }

    void theUrlShowsNoCredentials()
    {
        QCOMPARE(RemoteSource(QUrl("https://me:secret@host/a/?token=secret"), "secret").url(),
                 "https://host/a");
    }
};

REGWATCH_TEST(RemoteSourceTest)
#include "remote_source_test.moc"
