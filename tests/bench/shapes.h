#pragma once

#include "tests/bench/load.h"

namespace regwatch::bench {

/// A fleet of some size and form, to find what only the usual one is fast with.
struct Shape {
    QString title;
    int count = 100'000;
    QByteArray (*name)(int index) = sensorName;
    QByteArray (*value)(int index, int round) = sensorValue;
    QByteArray (*metadata)(int index) = [](int) { return QByteArray(R"({"unit":"celsius"})"); };
    int (*ttlSeconds)(int index) = [](int) { return 3600; };
    Target put; ///< against Webdis
    Target get;

    /// The body of a PUT /provider.
    QByteArray batch(int first, int size, int round) const;
    /// Creates all its registers, in batches of about 100 KB.
    void fill(const QString& url) const;
};

QList<Shape> shapes(const Bench& bench);

} // namespace regwatch::bench
