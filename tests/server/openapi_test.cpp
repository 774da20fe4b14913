#include "tests/server/served_registry.h"
#include "tests/support/test_suite.h"
#include "tests/support/webhook_receiver.h"

#include <QJsonDocument>

using namespace regwatch::test;

/// Calls every documented operation with its example, and holds the reply against the documented schema.
class OpenApiTest : public QObject {
    Q_OBJECT

    QJsonObject resolve(const QJsonValue& object) const
    {
        if (!object.toObject().contains("$ref"))
            return object.toObject();
        QJsonValue target = document;
        for (const QString& step : object["$ref"].toString().split('/').mid(1))
            target = target.toObject().value(step);
        return target.toObject();
    }

    static bool hasType(const QJsonValue& value, const QString& type)
    {
        static const QHash<QString, QJsonValue::Type> types{
            {"object", QJsonValue::Object}, {"array", QJsonValue::Array},   {"string", QJsonValue::String},
            {"boolean", QJsonValue::Bool},  {"number", QJsonValue::Double}, {"integer", QJsonValue::Double}};
        return type.isEmpty() || value.type() == types.value(type);
    }

    /// Stricter than JSON Schema in one way: a field that is not documented is a fault.
    QStringList faults(const QJsonValue& value, const QJsonValue& reference, const QString& path) const
    {
        const QJsonObject schema = resolve(reference);
        if (schema.isEmpty())
            return {path + " is not documented"};
        if (!hasType(value, schema["type"].toString()))
            return {path + " has the wrong type"};
        if (schema.contains("enum") && !schema["enum"].toArray().contains(value))
            return {path + " is none of the documented values"};
        QStringList found;
        const QJsonObject object = value.toObject();
        for (const QJsonValue required : schema["required"].toArray()) {
            if (!object.contains(required.toString()))
                found << path + " lacks " + required.toString();
        }
        if (schema.contains("properties") || schema.contains("additionalProperties")) {
            for (const QString& key : object.keys()) {
                const QJsonValue listed = schema["properties"][key];
                found << faults(object[key], listed.isObject() ? listed : schema["additionalProperties"],
                                path + '.' + key);
            }
        }
        if (schema.contains("items")) {
            for (const QJsonValue element : value.toArray())
                found << faults(element, schema["items"], path + "[]");
        }
        return found;
    }

    QJsonObject document;

private slots:
    void everyOperationBehavesAsDocumented()
    {
        const ServedRegistry server({"--alert-window", "50ms"});
        document = server.getJson("/openapi.json");
        const QJsonObject paths = document["paths"].toObject();
        QVERIFY(paths.size() >= 27);
        server.provide(
            R"("gone.a":{"value":1,"metadata":{"m":1},"ttl":"1ms"},"kept":{"value":1,"ttl":"1h","sliding":true})");
        server.operate("hold", R"({"names":["kept"],"for":"1h"})");
        server.operate("mute", R"({"names":["kept"],"for":"1h","note":"why"})");
        server.requestChange(R"("kept":{"value":2})");
        server.provide(R"("gone.a":{"value":nan})");
        QTRY_COMPARE_WITH_TIMEOUT(server.operate("ack", R"({"names":["1"]})"), R"({"count":1})", 20'000);
        QTRY_VERIFY_WITH_TIMEOUT(!server.getJson("/operator/history")["samples"].toArray().isEmpty(), 20'000);

        const WebhookReceiver receiver;
        for (const QString& path : paths.keys()) {
            const QJsonObject operations = paths[path].toObject();
            QStringList allowed =
                QString(server.request("PATCH", path.toUtf8()).headers["allow"]).toLower().split(", ");
            allowed.removeAll("head");
            allowed.sort();
            QCOMPARE(allowed, operations.keys());

            for (const QString& method : operations.keys()) {
                const QJsonObject operation = operations[method].toObject();
                QByteArray target = path.toUtf8() + '?';
                for (const QJsonValue listed : operation["parameters"].toArray()) {
                    if (const QJsonObject parameter = resolve(listed); parameter["in"] == "path")
                        target.replace('{' + parameter["name"].toString().toUtf8() + '}',
                                       parameter["example"].toString().toUtf8());
                    else if (parameter["required"].toBool())
                        target += (parameter["name"].toString() + '=' +
                                   parameter["example"].toVariant().toStringList().first())
                                      .toUtf8();
                }
                const QJsonValue content = operation["requestBody"]["content"]["application/json"];
                const QJsonObject example = content["example"].toObject();
                if (content.isObject())
                    QCOMPARE(faults(example, content["schema"], path + " example"), QStringList());

                const QString toml =
                    operation["requestBody"]["content"]["application/toml"]["example"].toString().replace(
                        "https://hooks.example.org/north", receiver.url());

                const RawResponse reply =
                    server.request(method.toUpper().toUtf8(), target,
                                   content.isObject() ? QJsonDocument(example).toJson() : toml.toUtf8());
                QVERIFY2(reply.status / 100 == 2, qPrintable(path + ": " + errorOf(reply)));
                const QJsonObject response = resolve(operation["responses"][QString::number(reply.status)]);
                QVERIFY2(!response.isEmpty(), qPrintable(path));
                const QString type = reply.headers["content-type"].split(';').first();
                QCOMPARE(response["content"].toObject().contains(type), !reply.body.isEmpty());
                if (type == "application/json")
                    QCOMPARE(faults(jsonOf(reply.body), response["content"][type]["schema"], path),
                             QStringList());
            }
        }
    }
};

REGWATCH_TEST(OpenApiTest)
#include "openapi_test.moc"
