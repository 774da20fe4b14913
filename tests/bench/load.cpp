#include "tests/bench/load.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QSemaphore>
#include <QTemporaryFile>
#include <QUrl>

namespace regwatch::bench {
namespace {

/// The requests are made beforehand, so that building them does not slow wrk down. A form feed ends each.
constexpr char wrkScript[] = R"lua(
local requests, at = {}, 0
function init(arguments)
    for text in io.open(arguments[1], "rb"):read("*a"):gmatch("([^\f]+)\f") do
        requests[#requests + 1] = text
    end
end
function request()
    at = at % #requests + 1
    return requests[at]
end
)lua";

void save(QTemporaryFile& file, const QByteArray& contents)
{
    require(file.open() && file.write(contents) == contents.size() && file.flush(), file.errorString());
}

/// Of MQTT 3.1.1, with a body of less than 128 bytes.
QByteArray mqttPacket(char type, const QByteArray& text, const QByteArray& rest)
{
    return QByteArray{} + type + char(2 + text.size() + rest.size()) + '\0' + char(text.size()) + text + rest;
}

} // namespace

QByteArray sensorName(int index)
{
    return "site" + QByteArray::number(index / 10'000) + ".gw" + QByteArray::number(index / 100 % 100) +
           ".sensor" + QByteArray::number(index % 100);
}

QByteArray sensorValue(int index, int round)
{
    return QByteArray::number(10 + (index + round) % 89) + '.' + QByteArray::number(10 + index % 90);
}

QByteArray sensorBatch(int first, int count, int round, const QByteArray& ttl)
{
    QByteArrayList entries;
    for (int i = first; i < first + count; ++i)
        entries +=
            '"' + sensorName(i) + "\":{\"value\":" + sensorValue(i, round) + ",\"ttl\":\"" + ttl + "\"}";
    return "{\"registers\":{" + entries.join(',') + "}}";
}

QByteArray ttlUntil(Clock::time_point deadline)
{
    const auto left = std::chrono::ceil<Duration>(deadline - Clock::now());
    require(left > 0s, "writing the registers took longer than their TTL");
    return QByteArray::number(qint64(left.count())) + "us";
}

QByteArray mqttConnect()
{
    return mqttPacket('\x10', "MQTT", QByteArray("\4\2\0\0\0\1p", 7));
}

QByteArray mqttPublish(const QByteArray& topic, const QByteArray& payload)
{
    return mqttPacket('\x30', topic, payload);
}

void provide(test::RawClient& client, const QByteArray& body)
{
    const test::RawResponse response = client.request("PUT", "/provider", body);
    require(response.status == 204, QString("a PUT got %1 %2").arg(response.status).arg(response.body));
}

void fill(const Regwatch& server, int count)
{
    test::RawClient client(server.url());
    for (int first = 0; first < count; first += 1000)
        provide(client, sensorBatch(first, std::min(1000, count - first), 0, "1h"));
}

void fill(const Redis& server, int count)
{
    QByteArray commands;
    for (int i = 0; i < count; ++i)
        commands += "SETEX " + sensorName(i) + " 3600 " + sensorValue(i, 0) + "\r\n";
    server.command({"--pipe"}, commands);
    require(server.command({"dbsize"}).toInt() == count, "Redis did not store every key");
}

double statistic(const Server& server, const QString& name)
{
    const QJsonValue value = QJsonDocument::fromJson(test::RawClient(server.url()).get("/stats").body)[name];
    require(value.isDouble(), "/stats has no " + name);
    return value.toDouble();
}

void awaitPollers(const Server& server, int count)
{
    for (const QDeadlineTimer deadline(30s); statistic(server, "pollers") != count; QThread::msleep(10))
        require(!deadline.hasExpired(), QString("the number of open polls never came to %1").arg(count));
}

std::deque<test::RawClient> openPolls(const Server& server, int count,
                                      const std::function<QByteArray(int index)>& nameOf)
{
    std::deque<test::RawClient> polls;
    for (int i = 0; i < count; ++i) {
        require(polls.emplace_back(server.url()).sendRequest("GET", "/consumer?wait=10m&name=" + nameOf(i)),
                "cannot open enough connections; see ulimit -n");
    }
    awaitPollers(server, count);
    return polls;
}

void Load::add(const QByteArray& method, const QByteArray& target, const QByteArray& body,
               const QByteArray& header)
{
    requests_ += method + ' ' + target + " HTTP/1.1\r\nHost: " + QUrl(url_).authority().toUtf8() + "\r\n";
    if (!header.isEmpty())
        requests_ += header + "\r\n";
    if (!body.isEmpty())
        requests_ +=
            "Content-Type: application/json\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n";
    requests_ += "\r\n" + body + '\f';
}

double Load::run(std::chrono::seconds length) const
{
    QTemporaryFile script;
    QTemporaryFile requests;
    save(script, wrkScript);
    save(requests, requests_);
    const QString output = runProgram("wrk", {"-t1", "-c50", "-d" + QString::number(length.count()), "-s",
                                              script.fileName(), url_, "--", requests.fileName()});
    const double rate = QRegularExpression("Requests/sec: *([0-9.]+)").match(output).captured(1).toDouble();
    require(rate > 0 && !output.contains("Non-2xx") && !output.contains("Socket errors"),
            "requests failed:\n" + output);
    return rate;
}

Bystander::Bystander(const QString& url)
{
    const auto started = std::make_shared<QSemaphore>();
    thread_.reset(QThread::create([this, started, url] {
        test::RawClient client(url);
        started->release();
        do {
            const Clock::time_point start = Clock::now();
            failed_ |= client.get("/consumer?name=" + sensorName(0)).status != 200;
            longest_ = std::max(longest_, millisecondsSince(start));
            QThread::msleep(1);
        } while (!stopping_);
    }));
    thread_->start();
    started->acquire();
}

Bystander::~Bystander()
{
    stopping_ = true;
    thread_->wait();
}

double Bystander::longestWait()
{
    stopping_ = true;
    thread_->wait();
    require(!failed_, "another client's request failed");
    return longest_;
}

} // namespace regwatch::bench
