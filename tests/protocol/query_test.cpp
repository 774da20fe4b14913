#include "core/base/names.h"
#include "core/protocol/query.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

using namespace regwatch;

class QueryTest : public QObject {
    Q_OBJECT

    using Names = std::vector<std::string>;

private slots:
    void mergesNameAndNames()
    {
        QCOMPARE(Query("name=c,d&names=b,+a,,&name=b&&wait=1s").names(), Names({"a", "b", "c,d"}));
        QCOMPARE(Query("").names(), Names());
    }

    void decodesOnce() { QCOMPARE(Query("name=a+b%2Bc%2541%c3%a4=").names(), Names({"a b+c%41ä="})); }

    void takesTheLastValueInAnyCase()
    {
        QCOMPARE(Query("wait=1s&WAIT=2s").value("wait"), "2s");
        QVERIFY(!Query("x=1").value("wait"));
    }

    void refusesMalformedEscapes()
    {
        for (const char* query : {"name=%", "name=%4", "name=%zz", "name=%4z", "name=%-1", "%=1"})
            REGWATCH_CONTAINS(test::errorMessage([&] { checkEscapes(query); }), "malformed escape");
    }

    void refusesWhatCannotBeAName()
    {
        const auto faultOf = [](const std::string& query) {
            return test::errorMessage([&] { Query(query).names(); });
        };
        REGWATCH_CONTAINS(faultOf("name="), "empty");
        REGWATCH_CONTAINS(faultOf("name=a%0Ab"), "a\\u000ab");
        REGWATCH_CONTAINS(faultOf("name=%7F"), "control");
        REGWATCH_CONTAINS(faultOf("name=%C2%85"), "control");
        REGWATCH_CONTAINS(faultOf("name=%FF"), "UTF-8");
        REGWATCH_CONTAINS(faultOf("name=" + std::string(1025, 'n')), "1024 bytes");
        QCOMPARE(faultOf("name=" + std::string(1024, 'n')), "no error");
    }

    void readsBackWhatItWrites()
    {
        std::string query;
        appendParameter(query, "name", "a&b=c +%ä");
        appendParameter(query, "name", "z");
        QCOMPARE(Query(query).names(), Names({"a&b=c +%ä", "z"}));
    }

    void aBranchEndsAtADot()
    {
        QVERIFY(isInBranch("site3.gw7", "site3"));
        QVERIFY(isInBranch("site3", "site3"));
        QVERIFY(isInBranch("site3.gw7", "site3."));
        QVERIFY(isInBranch("site3", ""));
        QVERIFY(!isInBranch("site30.gw7", "site3"));
        QVERIFY(!isInBranch("site3", "site3."));
    }
};

REGWATCH_TEST(QueryTest)
#include "query_test.moc"
