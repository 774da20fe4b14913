#include "tests/support/test_suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    return regwatch::test::runTests(QApplication::arguments());
}
