#include "tests/support/test_suite.h"
#include "translations/language.h"

#include <QCoreApplication>

#include <future>

using namespace regwatch;

class LanguageTest : public QObject {
    Q_OBJECT

    static QString texts()
    {
        return QCoreApplication::translate("Message", "a number") + ", " +
               QCoreApplication::translate("regwatch::ui::StatusLine", "%Ln connection(s)", nullptr, 1);
    }

private slots:
    void cleanupTestCase() { installLanguage("en"); }

    void replacesTheOneBefore()
    {
        installLanguage("de");
        QCOMPARE(texts(), "eine Zahl, 1 Verbindung");
        installLanguage("zh_CN");
        QCOMPARE(texts(), "数字, 1 个连接");
        installLanguage("de_AT");
        QCOMPARE(texts(), "eine Zahl, 1 Verbindung");
        installLanguage("fr");
        QCOMPARE(texts(), "a number, 1 connection");
    }

    void includesQtsOwnTexts()
    {
        installLanguage("de");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
    }

    void leavesOtherThreadsInEnglish()
    {
        installLanguage("de");
        QCOMPARE(std::async(std::launch::async, texts).get(), "a number, 1 connection");
    }
};

REGWATCH_TEST(LanguageTest)
#include "language_test.moc"
