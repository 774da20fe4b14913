#include "core/base/text.h"
#include "core/text/name_list.h"
#include "core/text/value_condition.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

namespace regwatch::test {

class ConditionTest : public QObject {
    Q_OBJECT

private slots:
    void passes_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QByteArrayList>("passing");
        QTest::addColumn<QByteArrayList>("failing");
        const auto add = [](const char* typed, const QByteArrayList& passing, const QByteArrayList& failing) {
            QTest::newRow(typed) << QString(typed) << passing << failing;
        };
        add("> -15", {"-9.5", "0", "1e999"},
            {"-15", "-15.0", "-20", R"("-9")", "null", "true", "[1]", R"({"a":1})"});
        add("=> 5", {"5", "6"}, {"4"});
        add("> 9007199254740992", {"9007199254740993"}, {"9007199254740992"});
        add("!= 0", {"1", "-1"}, {"0", "0.0", R"("x")", "null", "false"});
        add("!= ON", {R"("off")"}, {R"("on")", "1", "null"});
        add("= true", {"true"}, {"false", R"("true")", "1"});
        add(R"(= "5")", {R"("5")"}, {"5"});
        add("battery<10", {R"({"x":[],"battery":9})", R"({"Battery":9})"},
            {"9", R"({"battery":10})", R"({"battery":"9"})", R"({"x":{"battery":9}})", "{}",
             R"({"Battery":9,"battery":50})"});
        add("state != on", {R"({"state":"OFF"})"}, {R"({"state":"ON"})", R"({"other":1})"});
        add("motor.temp > 80", {R"({"motor.temp":50,"motor":{"temp":999}})", R"({"motor.temp":90})"},
            {R"({"motor":{"temp":50},"motor.temp":999})", R"({"motor":90})"});
        add(R"("motor.temp" > 80)", {R"({"motor":{"temp":50},"motor.temp":999})"},
            {R"({"motor":{"temp":999}})"});
        add("state = 'on'", {R"({"state":"on"})"}, {R"({"state":"off"})"});
        add("it's", {"\"it's open\""}, {R"("its")"});
        add("Tür 1 = auf", {R"({"Tür 1":"auf"})", R"({"T\u00fcr 1":"auf"})"}, {R"("auf")"});
        add(R"("a=b")", {R"("xa=by")"}, {R"({"a":"b"})"});
    }

    void passes()
    {
        QFETCH(QString, typed);
        QFETCH(QByteArrayList, passing);
        QFETCH(QByteArrayList, failing);
        const ValueCondition condition(typed);
        for (const QByteArray& json : passing + failing)
            QVERIFY2(condition.passes(view(json)) == passing.contains(json), json.constData());
    }

    void takesNoHeadingForAName()
    {
        for (const QString heading :
             {"Name", "\uFEFFsensor_id;", "\"Device names\"", "Sensorname:", "设备名称"})
            QCOMPARE(parseNameList(heading + "\r\npump\r\na.b"), QByteArrayList({"pump", "a.b"}));
        QCOMPARE(parseNameList("Sensor name\nhost\npump"), QByteArrayList({"host", "pump"}));
        for (const QString list : {"Cold rooms\na.b\na.c", "host\nnas\nrouter", "host\nhost.cpu",
                                   "GERÄTE\na.b", "sep=;\nName\na.b"})
            REGWATCH_CONTAINS(errorMessage([&] { parseNameList(list); }), "looks like a heading");
        for (const QString list : {"sensor", "sensor\ndevice", "sensor1\nsensor2", "backup\na.b\na.c",
                                   "Hall\nAttic\nShed", "a.b\nCold rooms\na.c"})
            QCOMPARE(parseNameList(list), list.toUtf8().split('\n'));
    }

    void readsAColumnOfNames()
    {
        QCOMPARE(parseNameList("\uFEFFa.b \r\n\r\n\u00A0c d\t\r\"e,\"\"f\";;\na.b\n"),
                 QByteArrayList({"a.b", "c d", "e,\"f"}));
        REGWATCH_CONTAINS(errorMessage([] { parseNameList("a\r\nb\tkitchen"); }), "line 2: give one name");
        REGWATCH_CONTAINS(errorMessage([] { parseNameList("site3.*"); }), "no wildcard");
        REGWATCH_CONTAINS(errorMessage([] {
                              parseNameList(QString::fromUtf8("k\xFC"
                                                              "che"));
                          }),
                          "not UTF-8");
    }
};

REGWATCH_TEST(ConditionTest)

} // namespace regwatch::test

#include "condition_test.moc"
