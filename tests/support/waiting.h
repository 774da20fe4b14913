#pragma once

#include <QTest>

class QProcess;

namespace regwatch::test {

/// How long a test waits for what must come. Only a failing test ever waits that long.
constexpr int waitLimitMs = 60'000;

/// Sends the signal if the process runs. After SIGSTOP it waits until the process has stopped.
void signalProcess(const QProcess& process, int signal);

} // namespace regwatch::test

/// Like QTRY_COMPARE and QTRY_VERIFY, but satisfied by a state that passes: Qt's look once more at the end.
#define REGWATCH_AWAIT(actual, expected)                                                                     \
    do {                                                                                                     \
        if (!QTest::qWaitFor([&] { return (actual) == (expected); }, ::regwatch::test::waitLimitMs))         \
            QCOMPARE(actual, expected);                                                                      \
    } while (false)
#define REGWATCH_AWAIT_TRUE(condition)                                                                       \
    QVERIFY2(QTest::qWaitFor([&] { return bool(condition); }, ::regwatch::test::waitLimitMs), #condition)

// Qt's own give up after five seconds, which a busy machine can take.
#undef QTRY_COMPARE
#undef QTRY_VERIFY
#undef QTRY_VERIFY2
#define QTRY_COMPARE(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, 20'000)
#define QTRY_VERIFY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 20'000)
#define QTRY_VERIFY2(condition, message) QTRY_VERIFY2_WITH_TIMEOUT(condition, message, 20'000)
