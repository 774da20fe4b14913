#include "tests/support/test_suite.h"
#include <regwatch/json.h>

#include <QJsonArray>
#include <QJsonObject>

using regwatch::client::Json;

class JsonTest : public QObject {
    Q_OBJECT

private slots:
    void valuesConvert()
    {
        QCOMPARE(Json().text(), "null");
        QCOMPARE(Json(true).text(), "true");
        QCOMPARE(Json(22.5).text(), "22.5");
        QCOMPARE(Json(Q_INT64_C(9007199254740993)).text(), "9007199254740993");
        QCOMPARE(Json("on").text(), "\"on\"");
        QCOMPARE(Json(QJsonObject{{"a", QJsonArray{1, 2}}}).text(), "{\"a\":[1,2]}");
        QCOMPARE(Json(QJsonArray{1}).text(), "[1]");
        QCOMPARE(Json(QJsonArray{1}).toValue(), QJsonArray{1});
        QCOMPARE(Json(QString("é")).toValue(), "é");
    }

    void textIsCheckedAndKept()
    {
        QCOMPARE(Json::fromText("{\"b\": 1.0, \"a\": 1e2}")->text(), "{\"b\":1.0,\"a\":1e2}");
        QVERIFY(!Json::fromText("on"));
        QVERIFY(!Json::fromText(""));
    }
};

REGWATCH_TEST(JsonTest)
#include "json_test.moc"
