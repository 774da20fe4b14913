#pragma once

#include "core/history/history.h"
#include "core/store/sqlite/sqlite_store.h"

#include <QTemporaryDir>
#include <QTest>

namespace regwatch::test {

/// A service with its history, both on files, and on a clock that the test moves by hand.
struct RecordedService {
    explicit RecordedService(const HistoryOptions& wanted = {}) : options(wanted)
    {
        QLoggingCategory::setFilterRules("regwatch=false");
        options.file = folder.filePath("history");
        start();
    }

    /// Runs the event loop until `call(done)` is done.
    static void wait(const auto& call)
    {
        QEventLoop loop;
        bool isDone = false;
        call([&](const auto&...) {
            isDone = true;
            loop.quit();
        });
        if (!isDone)
            loop.exec();
    }

    void start()
    {
        service.emplace(std::make_unique<SqliteStore>(folder.filePath("store"), [this] { return now; }),
                        ServiceOptions{.policy = {.alertWindow = 1100ms}});
        for (const QByteArray& prefix : tokenPrefixes)
            service->branchViews().add(prefix, true);
        history.emplace(*service, options);
        wait([&](auto done) { service->open(done); });
        wait([&](auto done) { history->start(done); });
    }
    void kill()
    {
        history.reset();
        service.reset();
    }
    void stop()
    {
        submit({Command::Kind::Reap});
        wait([&](auto done) { service->close(done); });
        flush();
        kill();
    }

    void flush()
    {
        wait([&](auto done) { history->flush(done); });
    }
    void submit(const Command& command)
    {
        wait([&](auto done) { service->submit(command, done); });
    }
    void write(std::string_view name, std::string_view value = "1", Duration ttl = 1h)
    {
        submit({Command::Kind::Write, {{name, value, {}, ttl}}});
    }
    void act(Command::Type type, std::string_view name, std::string_view value = {}, Duration length = {})
    {
        submit({type, {{.name = name, .value = value, .length = length}}});
    }
    void pass(Duration time) { now = {now.time + time, now.wall + time}; }
    /// Gives the history the chance to see what has happened, and then moves on.
    void second()
    {
        flush();
        pass(1s);
    }

    template <typename T>
    Result<T> ask(const auto& query)
    {
        std::optional<Result<T>> answer;
        wait([&](auto done) {
            history->read(query, [&, done](const Result<T>& result) { done(answer = result); });
        });
        return answer.value();
    }
    RegisterHistory past(const HistoryQuery& query) { return *ask<RegisterHistory>(query); }
    Availability availability(const AvailabilityQuery& query = {}) { return *ask<Availability>(query); }

    /// As "0:1 2:5h": the second, the value and whether it was held.
    QByteArray samples(const HistoryQuery& query)
    {
        QByteArrayList words;
        for (const ValueSample& sample : past(query).samples)
            words += QByteArray::number(toSeconds(sample.time - epoch)) + ':' + sample.value +
                     (sample.held ? "h" : "");
        return words.join(' ');
    }
    QString trouble(Trouble kind) const
    {
        const auto troubles = service->troubles();
        const auto found = troubles.find({kind, {}});
        return found == troubles.end() ? QString() : found->second;
    }

    static constexpr WallTime epoch{500'000h};
    Moment now{Time(400'000h), epoch};
    QTemporaryDir folder;
    HistoryOptions options;
    QByteArrayList tokenPrefixes; ///< from the next start on
    std::optional<Service> service;
    std::optional<History> history;
};

} // namespace regwatch::test
