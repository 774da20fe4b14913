#include "tests/bench/shapes.h"

namespace regwatch::bench {
namespace {

QByteArray longName(int index)
{
    return QStringLiteral(
               "Склад-%1.第%2号冷藏库.Αισθητήρας θερμοκρασίας και υγρασίας στον βόρειο διάδρομο %3")
        .arg(index / 10'000)
        .arg(index / 100 % 100)
        .arg(index % 100)
        .toUtf8();
}

QByteArray largeValue(int index, int round)
{
    return "{\"samples\":[" + QByteArray(R"({"t":1712345678,"v":21.5},)").repeated(3850) +
           sensorValue(index, round) + "]}";
}

QByteArray ownMetadata(int index)
{
    return R"({"unit":"celsius","model":"TH-200","serial":")" + QByteArray::number(qHash(index), 36) + "\"}";
}

} // namespace

QByteArray Shape::batch(int first, int size, int round) const
{
    QByteArrayList members;
    for (int i = first; i < first + size; ++i) {
        members += '"' + name(i) + "\":{\"value\":" + value(i, round) + ",\"metadata\":" + metadata(i) +
                   ",\"ttl\":\"" + QByteArray::number(ttlSeconds(i)) + "s\"}";
    }
    return "{\"registers\":{" + members.join(',') + "}}";
}

void Shape::fill(const QString& url) const
{
    test::RawClient client(url);
    const int size = std::max(1, int(100'000 / batch(0, 1, 0).size()));
    for (int first = 0; first < count; first += size)
        provide(client, batch(first, std::min(size, count - first), 0));
}

QList<Shape> shapes(const Bench& bench)
{
    QList<Shape> all{
        {.title = "100", .count = 100},
        {.title = "100,000"},
        {.title = "long non-Latin names", .name = longName, .get = atLeast(1.6)},
        {.title = "1,000 of 100 KB", .count = 1000, .value = largeValue, .put = atLeast(1.2)},
        {.title = "own metadata", .metadata = ownMetadata},
        {.title = "mixed TTLs", .ttlSeconds = [](int index) { return 600 + int(qHash(index) % 86'400); }}};
    if (!bench.isQuick())
        all.insert(2, {.title = "1,000,000", .count = 1'000'000});
    return all;
}

} // namespace regwatch::bench
