#include "core/base/mutes.h"
#include "core/base/names.h"
#include "tests/support/test_suite.h"

using namespace regwatch;

class NamesTest : public QObject {
    Q_OBJECT

    /// Each text of up to five characters from "a", "b" and the dot.
    static std::vector<std::string> shortTexts()
    {
        std::vector<std::string> texts{""};
        for (size_t index = 0; texts[index].size() < 5; ++index) {
            for (const char next : {'a', 'b', '.'})
                texts.push_back(texts[index] + next);
        }
        return texts;
    }

private slots:
    void aBranchEndsAtADot()
    {
        QVERIFY(isInBranch("site3", "site3") && isInBranch("site3.gw7", "site3"));
        QVERIFY(isInBranch("site3.gw7", "site3.") && isInBranch("site3", ""));
        QVERIFY(!isInBranch("site30", "site3") && !isInBranch("site3", "site3."));
    }

    void allAgreeOnWhatABranchHolds()
    {
        const std::vector<std::string> texts = shortTexts();
        for (const std::string& branch : texts) {
            Mutes mutes;
            mutes.add(branch, never);
            for (const std::string& name : texts) {
                int visits = 0;
                forEachBranchOf(name, name.size(), [&](std::string_view each) { visits += each == branch; });
                QCOMPARE(visits, int(isInBranch(name, branch)));
                QCOMPARE(mutes.covers(name, Time()), isInBranch(name, branch));
                const std::string_view common = smallestBranchOf(name, branch);
                QVERIFY(isInBranch(name, common) && isInBranch(branch, common));
            }
        }
    }
};

REGWATCH_TEST(NamesTest)
#include "names_test.moc"
