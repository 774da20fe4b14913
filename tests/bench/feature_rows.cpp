// Rules, incidents, history and backups, by HTTP, from the command line and by MCP, in fleets of three sizes.
#include "tests/bench/shapes.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace regwatch::bench {
namespace {

/// One in ten falls silent, and one in a hundred breaks a rule.
Shape freezers(int count)
{
    return {.count = count,
            .name =
                [](int index) {
                    return QString("Süd %1.aisle-%2.Freezer_%3")
                        .arg(index / 5000)
                        .arg(index / 50 % 100)
                        .arg(index % 50)
                        .toUtf8();
                },
            .value =
                [](int index, int round) {
                    return QString(R"({"door":"shut","air":{"temp":%1.%2},"battery":%3})")
                        .arg(index % 100 == 1 ? 4 : -18)
                        .arg(round)
                        .arg(50 + index % 50)
                        .toUtf8();
                },
            .ttlSeconds = [](int index) { return index % 10 == 0 ? 1 : 3600; }};
}

const QByteArray freezerRules = "[[rule]]\nname = 'warm'\nmatch = '*.Freezer_*'\nwhen = 'air.temp > -10'\n"
                                "[[rule]]\nname = 'flat'\nwhen = 'battery < 10'\n"
                                "[[rule]]\nname = 'stuck'\nwhen = 'unchanged'\nfor = '1h'\n";

class FeatureTimer {
public:
    FeatureTimer(Bench& bench, int count) : bench_(bench), shape_(freezers(count)) {}

    void run()
    {
        shape_.fill(server_.url());
        byHttp("PUT", "/operator/config", freezerRules);
        QByteArrayList batches;
        for (int first = 0; first < shape_.count; first += 100)
            batches += shape_.batch(first, 100, 1);
        time("write all under these rules", [&] {
            test::RawClient client(server_.url());
            for (const QByteArray& batch : std::as_const(batches))
                provide(client, batch);
        });
        QThread::sleep(5); // for the silences to become incidents, and the history to take all in
        require(10 * statistic(server_, "missing") == shape_.count, "not every tenth is silent");

        const QJsonArray incidents =
            QJsonDocument::fromJson(byHttp("GET", "/incidents"))["incidents"].toArray();
        require(!incidents.isEmpty(), "there is no incident");
        const QByteArray name = shape_.name(1);
        byHttp("GET", "/history?name=" + name.toPercentEncoding());
        for (const char* path : {"/availability", "/missing", "/metrics/registers", "/operator/backup"})
            byHttp("GET", path);

        const QString branch = name.left(name.indexOf('.'));
        const QTemporaryDir folder;
        for (const QStringList& arguments : QList<QStringList>{{"incidents"},
                                                               {"ack", incidents.first()[u"id"].toString()},
                                                               {"missing"},
                                                               {"history", name},
                                                               {"report"},
                                                               {"mute", branch},
                                                               {"backup", folder.filePath("backup")}})
            byCommandLine(arguments.first(), arguments);
        QByteArray names;
        for (int index = 0; index < std::min(shape_.count, 10'000); ++index)
            names += "new " + shape_.name(index) + '\n';
        byCommandLine("expect (at most 10,000)", {"expect", "-"}, names);

        for (const QString tool : {"list_registers", "list_incidents", "get_availability"}) {
            const QJsonObject call{{"jsonrpc", "2.0"},
                                   {"id", 1},
                                   {"method", "tools/call"},
                                   {"params", QJsonObject{{"name", tool}}}};
            const QByteArray reply = byCommandLine("mcp " + tool, {"mcp"},
                                                   QJsonDocument(call).toJson(QJsonDocument::Compact) + '\n');
            require(reply.contains("\"content\"") && !reply.contains("\"isError\":true"),
                    tool + ": " + reply.left(300));
        }
    }

private:
    void time(const QString& work, const std::function<void()>& task)
    {
        Bystander bystander(server_.url());
        const Clock::time_point start = Clock::now();
        task();
        const double took = millisecondsSince(start);
        bench_.report(QString("%1: %2").arg(shape_.count).arg(work), took, "ms", {},
                      QString::asprintf("others wait %.1f ms", bystander.longestWait()));
    }

    QByteArray byHttp(const QByteArray& method, const QByteArray& target, const QByteArray& body = {})
    {
        test::RawResponse response;
        time(method + ' ' + target.split('?').first(),
             [&] { response = test::RawClient(server_.url()).request(method, target, body); });
        require(response.status == 200, target + ": " + response.body.left(300));
        return response.body;
    }

    QByteArray byCommandLine(const QString& work, const QStringList& arguments, const QByteArray& input = {})
    {
        QByteArray output;
        time("regwatch " + work, [&] {
            output = runProgram(QCoreApplication::applicationDirPath() + "/regwatch",
                                arguments + QStringList{"--url", server_.url()}, input);
        });
        return output;
    }

    Bench& bench_;
    const Shape shape_;
    const Regwatch server_{{"--alert-window", "1s"}};
};

void measureFeatures(Bench& bench)
{
    for (const int count : {100, 100'000, 1'000'000}) {
        if (count <= 100'000 || !bench.isQuick())
            FeatureTimer(bench, count).run();
    }
}

const AddRow featuresRow("features", measureFeatures, false);

} // namespace
} // namespace regwatch::bench
