#include "tests/support/test_suite.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

/// Compares the .ts files with the texts that lupdate finds in the source now.
class CatalogTest : public QObject {
    Q_OBJECT

    struct Message {
        QString source;
        QStringList translations;
        bool isPlural = false;
        bool isUnfinished = false;
    };
    using Catalog = QMap<QString, Message>; ///< by context, source text and disambiguation

    static Catalog read(const QString& path)
    {
        QFile file(path);
        file.open(QIODevice::ReadOnly);
        QXmlStreamReader xml(&file);
        Catalog catalog;
        QString context;
        QString comment;
        Message message;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::EndElement && xml.name() == u"message")
                catalog[context + ": " + message.source + std::exchange(comment, {})] = message;
            if (!xml.isStartElement())
                continue;
            if (xml.name() == u"name")
                context = xml.readElementText();
            else if (xml.name() == u"message")
                message = {.isPlural = xml.attributes().hasAttribute("numerus")};
            else if (xml.name() == u"source")
                message.source = xml.readElementText();
            else if (xml.name() == u"comment")
                comment = " (" + xml.readElementText() + ')';
            else if (xml.name() == u"translation")
                message.isUnfinished = xml.attributes().hasAttribute("type");
            if (xml.isStartElement() && xml.name() == (message.isPlural ? u"numerusform" : u"translation"))
                message.translations += xml.readElementText();
        }
        return catalog;
    }

    static QSet<QString> placeholders(const QString& text)
    {
        static const QRegularExpression placeholder("%L?(\\d\\d?|n)");
        QSet<QString> found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
            found += match.captured();
        return found;
    }

    QTemporaryDir folder_;
    Catalog inSource_;

private slots:
    void initTestCase()
    {
        QProcess lupdate;
        lupdate.setWorkingDirectory(SOURCE_DIR);
        lupdate.start(LUPDATE, {"-I", ".", "app", "core", "ui", "-ts", folder_.filePath("found.ts")});
        QVERIFY(lupdate.waitForFinished(200'000) && lupdate.exitCode() == 0);
        inSource_ = read(folder_.filePath("found.ts"));
        QVERIFY(inSource_.contains("regwatch::ui::MenuBar: &File"));
    }

    /// Where lupdate fails to find a class, it files the texts under the bare name, where the program never
    /// looks. That of Qt 6.8 misses classes that follow an `enum class Name : Type` in their header: move the
    /// enum down.
    void filesEachTextUnderItsFullClassName()
    {
        for (const QString& key : inSource_.keys())
            QVERIFY2(key.startsWith("regwatch::") || key.startsWith("Message: "), qPrintable(key));
    }

    void isComplete_data()
    {
        QTest::addColumn<int>("pluralForms");
        QTest::addColumn<bool>("hasOnlyPlurals");
        QTest::newRow("en") << 2 << true;
        QTest::newRow("de") << 2 << false;
        QTest::newRow("zh_CN") << 1 << false;
    }

    void isComplete()
    {
        QFETCH(int, pluralForms);
        QFETCH(bool, hasOnlyPlurals);
        const Catalog catalog =
            read(QString(SOURCE_DIR "/translations/regwatch_%1.ts").arg(QTest::currentDataTag()));
        QStringList faults;
        for (const auto [key, wanted] : inSource_.asKeyValueRange()) {
            if (hasOnlyPlurals && !wanted.isPlural)
                continue;
            const Message message = catalog.value(key);
            const auto fits = [&](const QString& text) {
                return placeholders(text) == placeholders(message.source);
            };
            if (!catalog.contains(key))
                faults += "missing: " + key;
            else if (message.isUnfinished || message.translations.contains(QString()) ||
                     message.translations.size() != (wanted.isPlural ? pluralForms : 1))
                faults += "unfinished: " + key;
            else if (!std::ranges::all_of(message.translations, fits))
                faults += "other placeholders: " + key;
        }
        for (const QString& fault : std::as_const(faults))
            qInfo().noquote() << fault;
        QVERIFY2(faults.isEmpty(), "Build the target update_translations, then finish the entries above");
    }
};

REGWATCH_TEST(CatalogTest)
#include "catalog_test.moc"
