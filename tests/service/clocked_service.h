#pragma once

#include "core/service/memory_store.h"
#include "core/service/service.h"

#include <QTest>

namespace regwatch::test {

/// A service on a clock that the test moves by hand.
struct ClockedService {
    explicit ClockedService(const ServiceOptions& options = {})
        : service(std::make_unique<MemoryStore>([this] { return now; }), options)
    {
        QLoggingCategory::setFilterRules("regwatch=false");
        service.open([](const std::optional<Error>&) {});
    }

    void write(std::string_view name, std::string_view value = "1", Duration ttl = 10s)
    {
        service.submit({Command::Kind::Write, {{name, value, {}, ttl}}});
    }

    void pass(Duration time) { now = {now.time + time, now.wall + time}; }

    /// Runs the event loop until `start(then)` has answered.
    template <typename T, typename Start>
    static Result<T> await(Start start)
    {
        const auto answer = std::make_shared<std::optional<Result<T>>>();
        start([answer](const Result<T>& result) { *answer = result; });
        return QTest::qWaitFor([&] { return answer->has_value(); }, 20'000) ? **answer : Error("no answer");
    }

    Moment now{Time(1000h), WallTime(1000h)};
    Service service;
};

} // namespace regwatch::test
