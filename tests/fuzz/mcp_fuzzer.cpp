#include "app/cli/mcp/responder.h"
#include "core/base/text.h"
#include "core/json/json_reader.h"
#include "tests/fuzz/fuzzer.h"

#include <QPointer>

namespace regwatch::fuzz {
namespace {

/// A server that knows nothing, and answers only when told to.
class EmptySource : public Source {
public:
    void answerAll()
    {
        while (!waiting_.empty()) {
            for (const auto& answer : std::exchange(waiting_, {}))
                answer();
        }
    }

    QString url() const override { return {}; }
    void fetchRows(const RowQuery&, QObject* context, Then<RowPage> then) override { defer(context, then); }
    void fetchIncidents(const IncidentQuery&, QObject* context, Then<IncidentPage> then) override
    {
        defer(context, then);
    }
    void fetchRegisterHistory(const HistoryQuery&, QObject* context, Then<RegisterHistory> then) override
    {
        defer(context, then);
    }
    void fetchAvailability(const AvailabilityQuery&, QObject* context, Then<Availability> then) override
    {
        defer(context, then);
    }

    // No tool may call these.
    void fetchEvents(const EventQuery&, QObject*, Then<EventPage>) override { check(false); }
    void fetchStatus(QObject*, Then<Status>) override { check(false); }
    void fetchChartSamples(Span, QObject*, Then<QList<Sample>>) override { check(false); }
    void fetchRefusals(QObject*, Then<QList<Refusal>>) override { check(false); }
    void perform(const Action&, QObject*, Then<qint64>) override { check(false); }
    void fetchConfiguration(QObject*, Then<QByteArray>) override { check(false); }
    void applyConfiguration(const QByteArray&, QObject*, Then<config::Applied>) override { check(false); }
    void testChannel(const QString&, const QByteArray&, QObject*, Then<config::TestResult>) override
    {
        check(false);
    }
    void testBroker(const QByteArray&, QObject*, Then<config::TestResult>) override { check(false); }

private:
    template <typename T>
    void defer(const QPointer<QObject>& context, const Then<T>& then)
    {
        waiting_.emplace_back([=] {
            if (context)
                then(T());
        });
    }

    std::vector<std::function<void()>> waiting_;
};

} // namespace

void tryInput(std::string_view input)
{
    EmptySource source;
    mcp::Responder responder(source, {QUrl("http://unused.invalid"), {}});
    int unanswered = 0;
    while (!input.empty()) {
        ++unanswered;
        responder.receive(takeUntil(input, '\n'), [&unanswered](const std::string& response) {
            --unanswered;
            check(response.empty() || accepted([&] { return compactJson(response); }) == toBytes(response));
        });
    }
    source.answerAll();
    check(unanswered == 0);
}

} // namespace regwatch::fuzz
