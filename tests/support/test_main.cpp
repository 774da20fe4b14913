#include "tests/support/test_suite.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return regwatch::test::runTests(QCoreApplication::arguments());
}
