#pragma once

#include <regwatch/client.h>

namespace regwatch::test {

/// What a consumer or a feed has signalled, as words: "+a a=1 -a", "created:a gap".
class Transcript : public QObject {
public:
    explicit Transcript(const client::Consumer& consumer)
    {
        using client::Consumer;
        connect(&consumer, &Consumer::appeared, this, [this](const QString& name) { words += '+' + name; });
        connect(&consumer, &Consumer::absent, this, [this](const QString& name) { words += '-' + name; });
        connect(&consumer, &Consumer::changed, this, [this](const QString& name, const client::Json& value) {
            words += name + '=' + value.text();
        });
    }

    explicit Transcript(const client::EventFeed& feed)
    {
        using client::EventFeed;
        connect(&feed, &EventFeed::gap, this, [this] { words += "gap"; });
        connect(&feed, &EventFeed::caughtUp, this, [this] { words += "live"; });
        connect(&feed, &EventFeed::received, this,
                [this](const client::FeedEvent& event) { words += event.type + ':' + event.name; });
    }

    QString text() const { return words.join(' '); }

    QStringList words;
};

} // namespace regwatch::test
