#pragma once

#include "tests/support/waiting.h"

#include <QObject>

#include <functional>
#include <memory>

namespace regwatch::test {

using TestFactory = std::function<std::unique_ptr<QObject>()>;

bool addTest(const char* file, TestFactory factory);

/// Runs the test file named by the first argument, or all of them, and returns the exit code.
int runTests(QStringList arguments);

} // namespace regwatch::test

/// Takes the place of QTEST_MAIN, so that the tests of a folder share one program.
#define REGWATCH_TEST(Class)                                                                                 \
    [[maybe_unused]] const bool added##Class =                                                               \
        ::regwatch::test::addTest(__FILE__, [] { return std::unique_ptr<QObject>(new (Class)); });
