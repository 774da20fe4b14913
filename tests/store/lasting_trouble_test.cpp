#include "tests/store/open_service.h"
#include "tests/support/test_suite.h"

#include <QTemporaryDir>

namespace regwatch::test {

class LastingTroubleTest : public QObject {
    Q_OBJECT

private slots:
    /// A channel may be down for days, and a sync for each report would write a page every second.
    void reportsAskForNoSync()
    {
        const QTemporaryDir folder;
        OpenService server(folder.filePath("store.db"));
        QCOMPARE(server.openError(), "");
        const Store& store = server.service.store();
        REGWATCH_AWAIT_TRUE(store.writeLag() == 0s);

        server.service.submit(
            {.type = Command::Kind::ReportTrouble, .items = {{"north"}}, .trouble = Trouble::ChannelFailed});
        server.service.submit(
            {.type = Command::Kind::ReportBlindSpot, .items = {{"hub"}}, .since = store.now().time});
        const Time submitted = store.now().time;
        while (store.now().time == submitted) {
        } // a lag needs time to show
        QCOMPARE(store.writeLag(), 0s);
        REGWATCH_AWAIT(server.service.status().incidents, 1);
    }
};

REGWATCH_TEST(LastingTroubleTest)

} // namespace regwatch::test

#include "lasting_trouble_test.moc"
