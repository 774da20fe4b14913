#include "tests/support/test_suite.h"

#include <QFileInfo>

#include <map>

namespace regwatch::test {
namespace {

std::map<QString, TestFactory>& testsByFile()
{
    static std::map<QString, TestFactory> tests;
    return tests;
}

} // namespace

bool addTest(const char* file, TestFactory factory)
{
    return testsByFile().emplace(QFileInfo(file).baseName(), std::move(factory)).second;
}

int runTests(QStringList arguments)
{
    const bool named = arguments.size() > 1 && !arguments[1].startsWith('-');
    const QString wanted = named ? arguments.takeAt(1) : QString();
    if (named && !testsByFile().contains(wanted)) {
        qCritical("There is no test file called %s", qPrintable(wanted));
        return 1;
    }
    int failures = 0;
    for (const auto& [file, create] : testsByFile()) {
        if (!named || file == wanted)
            failures += QTest::qExec(create().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace regwatch::test
