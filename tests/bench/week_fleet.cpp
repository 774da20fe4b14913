#include "tests/bench/week_fleet.h"

namespace regwatch::bench {
namespace {

/// Guests are devices that stay for half an hour, and never return under that name.
QByteArray guestsAt(int minute)
{
    return "guests" + QByteArray::number(minute / 30);
}

void ask(test::RawClient& client, const QByteArray& method, const QByteArray& target,
         const QByteArray& body = {})
{
    const test::RawResponse response = client.request(method, target, body);
    require(response.status / 100 == 2,
            QString("%1 %2 got %3 %4").arg(method, target, QString::number(response.status), response.body));
}

} // namespace

WeekFleet::WeekFleet(QString serverUrl, QString brokerUrl)
    : serverUrl_(std::move(serverUrl)), brokerUrl_(std::move(brokerUrl))
{
}

void WeekFleet::act(int minute, const std::set<Fault>& faults)
{
    if (faults.contains(Fault::Broker))
        publisher_.reset();
    else
        publish(minute, faults);
    if (faults.contains(Fault::Server))
        return;
    provideOverHttp(minute, faults);
    consume(minute);
    if (minute % 10 == 0)
        operate(minute);
}

void WeekFleet::provideOverHttp(int minute, const std::set<Fault>& faults) const
{
    test::RawClient client(serverUrl_);
    for (int gateway = faults.contains(Fault::Gateway) ? 1 : 0; gateway < 4; ++gateway)
        provide(client, sensorBatch(100 * gateway, 25, minute, "5m"));
    const QByteArray degrees = faults.contains(Fault::Freezer) ? "-5" : "-20";
    ask(client, "GET", "/ping/shop.freezer?ttl=5m&value=" + degrees);
    ask(client, "GET", faults.contains(Fault::Backup) ? "/ping/cron.backup/1" : "/ping/cron.backup/0");

    QByteArrayList guests;
    for (int guest = 0; guest < 10; ++guest) {
        const QByteArray name = guestsAt(minute) + '.' + QByteArray::number(guest);
        guests += '"' + name + R"(":{"metadata":{"id":")" + name + R"("},"value":)" +
                  sensorValue(guest, minute) + '}';
    }
    provide(client, R"({"ttl":"5m","registers":{)" + guests.join(',') + "}}");
    if (minute % 30 == 29) // the others leave without a word
        ask(client, "DELETE", "/provider?name=" + guestsAt(minute) + ".0");
}

void WeekFleet::publish(int minute, const std::set<Fault>& faults)
{
    if (!publisher_)
        publisher_.emplace(brokerUrl_).send(mqttConnect());
    QByteArray packets = mqttPublish("tele/plug/LWT", faults.contains(Fault::Plug) ? "Offline" : "Online");
    for (int index = 0; index < 10; ++index) {
        const QByteArray number = QByteArray::number(index);
        const QByteArray reading = R"({"power":)" + sensorValue(index, minute) + '}';
        packets += mqttPublish(guestsAt(minute) + '/' + number, reading);
        if (index > 0 || !faults.contains(Fault::Meter))
            packets += mqttPublish("meters/" + number, reading);
        if (!faults.contains(Fault::Plug))
            packets += mqttPublish("tele/plug/SENSOR" + number, reading);
    }
    require(publisher_->send(packets), "the broker stopped reading");
}

/// Clients that wait, stream, stop halfway or make no sense, and vanish a minute later.
void WeekFleet::consume(int minute)
{
    for (size_t index = minute % 2; index < consumers_.size(); index += 2)
        consumers_[index].abort();
    consumers_.clear();

    const auto connect = [&]() -> test::RawClient& { return consumers_.emplace_back(serverUrl_); };
    const QByteArray absent = "absent." + QByteArray::number(minute);
    connect().sendRequest("GET", "/consumer?wait=10m&name=" + absent);
    connect().sendRequest("GET", "/consumer?wait=10m&prefix=mqtt");
    connect().sendRequest("GET", "/consumer?wait=30s&name=" + sensorName(100));
    connect().sendRequest("GET", "/provider?wait=10m&name=" + guestsAt(minute) + ".1");
    connect().sendRequest("PUT", "/consumer", R"({"registers":{")" + absent + R"(":{"value":1}}})");
    connect().sendRequest("GET", "/events?since=now&wait=10m&prefix=" + absent);
    connect().sendRequest("GET", "/events?since=now", {}, {"Accept: text/event-stream"});
    connect().sendRequest("PUT", "/provider", {}, {"Content-Length: 100"});
    connect().sendRequest("PUT", "/provider", R"({"registers":)");
    connect().send("NOT HTTP\r\n\r\n");
}

void WeekFleet::operate(int minute) const
{
    test::RawClient client(serverUrl_);
    for (const char* target : {"/consumer", "/stats", "/metrics", "/incidents", "/missing", "/refusals",
                               "/availability", "/history?name=mqtt.meters.0", "/operator/registers"})
        ask(client, "GET", target);
    const QByteArray guest = guestsAt(minute) + ".1";
    ask(client, "PUT", "/consumer", R"({"registers":{")" + guest + R"(":{"value":1}}})");
    ask(client, "POST", "/operator/mute", R"({"for":"5m","names":[")" + guest + R"("]})");
}

} // namespace regwatch::bench
