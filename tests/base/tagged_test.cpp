#include "core/base/tagged.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

using namespace regwatch;

namespace {

struct OlderRecord {
    int count = 7;
    Duration length{};
};

struct NewerRecord {
    int count = 0;
    QList<QByteArray> names;
    uint64_t large = 0;
    Duration length{};
    std::string note;

    bool operator==(const NewerRecord&) const = default;
};

} // namespace

template <>
struct regwatch::Stored<OlderRecord> {
    static void fields(auto& field, auto& record)
    {
        field(1, record.count);
        field(4, record.length);
    }
};

template <>
struct regwatch::Stored<NewerRecord> {
    static void fields(auto& field, auto& record)
    {
        field(1, record.count);
        field(2, record.names);
        field(3, record.large);
        field(4, record.length);
        field(5, record.note);
    }
};

class TaggedTest : public QObject {
    Q_OBJECT

    static inline const NewerRecord newer{-1, {"a", "", "b"}, UINT64_MAX, -1us, std::string(200, 'x')};

private slots:
    void readsWhatWasWritten() { QVERIFY(TaggedReader::read<NewerRecord>(toStored(newer)) == newer); }

    void skipsFieldsThatItDoesNotKnow()
    {
        const auto older = TaggedReader::read<OlderRecord>(toStored(newer));
        QCOMPARE(older.count, -1);
        QCOMPARE(older.length, -1us);
    }

    void aZeroTakesNoRoomAndOverridesADefault()
    {
        QCOMPARE(toStored(OlderRecord{0}), "");
        QCOMPARE(TaggedReader::read<OlderRecord>("").count, 0);
    }

    void refusesDamage()
    {
        const std::string whole = toStored(newer);
        const std::string textForNumber = "\3\1x";
        for (const std::string& data : {whole.substr(0, 3), whole.substr(0, whole.size() - 1), textForNumber})
            REGWATCH_CONTAINS(test::errorMessage([&] { TaggedReader::read<NewerRecord>(data); }), "damaged");
    }
};

REGWATCH_TEST(TaggedTest)
#include "tagged_test.moc"
