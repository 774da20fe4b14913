#pragma once

#include "core/base/row.h"
#include "ui/export/csv_parts.h"

#include <QSaveFile>
#include <QThread>

namespace regwatch::ui {

class LiveFeed;

/// Writes rows or events to a file on a thread of its own, starting at once. The file is replaced only when
/// it is complete. Destroying an export cancels it. A name that ends in ".json" gets JSON, any other CSV.
class Export : public QObject {
    Q_OBJECT

public:
    enum class Outcome : uint8_t { Written, WrittenWithGaps, Cancelled, Failed };
    Q_ENUM(Outcome)

    /// `takenAt` is the moment that the rows' durations refer to: feed.toWallTime(feed.now()).
    Export(QList<Row> rows, WallTime takenAt, const QString& path, QObject* parent = nullptr);
    /// All that the feed's server keeps of the events that match, oldest first. It holds one page at a time.
    Export(const LiveFeed* feed, EventQuery filter, const QString& path, QObject* parent = nullptr);
    /// CSV, whatever the file's name, from the feed's server. It holds one part at a time.
    Export(const LiveFeed* feed, CsvParts parts, const QString& path, QObject* parent = nullptr);
    ~Export() override;

    /// How many rows or events it has.
    qsizetype count() const { return count_; }
    /// Why it may lack something, if a part said so.
    const QString& caveat() const { return caveat_; }
    void cancel() { finish(Outcome::Cancelled); }

signals:
    void progressed(int percent);
    /// Emitted once, and never before control is back in the event loop. `problem` explains a failure.
    void finished(regwatch::ui::Export::Outcome outcome, const QString& problem);

private:
    Export(const QString& path, QObject* parent);

    void writeRows(const QList<Row>& rows, WallTime takenAt);
    void writeParts(const CsvParts& parts);
    void readEvents(const EventQuery& query, std::function<void(const EventPage&)> then);
    void writeEvents(EventQuery query, EventId last);
    /// Has the export's thread make some text and write it.
    void write(std::function<void(std::string&)> append, std::function<void()> then);
    void begin(const std::string& csvHead, const std::string& jsonHead, std::function<void()> then);
    void end();
    void finish(Outcome outcome, QString problem = {});
    QString fileProblem() const;

    const LiveFeed* feed_ = nullptr;
    const bool isJson_;
    qsizetype count_ = 0;
    EventId firstEvent_ = 0;
    QString caveat_;
    bool hasGaps_ = false;
    bool isFinished_ = false;
    QThread thread_;
    QObject onThread_;
    std::optional<QSaveFile> file_; ///< for that thread alone
};

} // namespace regwatch::ui
