#include "ui/export/export.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/protocol/events.h"
#include "core/protocol/rows.h"
#include "core/text/csv.h"
#include "core/text/duration.h"
#include "core/text/event_matcher.h"
#include "core/text/json_text.h"
#include "core/text/row_csv.h"
#include "core/text/timestamp.h"
#include "ui/models/live_feed.h"

#include <QDir>

namespace regwatch::ui {
namespace {

/// Without it, Excel reads the file in the system's old code page.
constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";

void appendEventCsv(std::string& out, const Event& event)
{
    appendCsvRow(out, {formatTimestamp(event.time), nameOf(event.type), view(event.name),
                       event.cause == Cause::None ? "" : nameOf(event.cause), unquoted(event.value),
                       unitOf(event.metadata).toStdString(),
                       event.length > Duration::zero() ? formatDuration(event.length).toStdString() : "",
                       view(event.metadata), view(event.by), view(event.note)});
}

/// The JSON is an object with an array that has one item on each line.
JsonWriter nextJsonItem(std::string& out, qsizetype index)
{
    return JsonWriter(out += index == 0 ? "\n" : ",\n");
}

} // namespace

Export::Export(const QString& path, QObject* parent)
    : QObject(parent), isJson_(path.endsWith(".json", Qt::CaseInsensitive)), file_(path)
{
    onThread_.moveToThread(&thread_);
    thread_.start();
}

Export::Export(QList<Row> rows, WallTime takenAt, const QString& path, QObject* parent) : Export(path, parent)
{
    begin(csvHeadings(RowCsv::Export), R"({"time":")" + formatTimestamp(takenAt) + R"(","registers":[)",
          [this, rows = std::move(rows), takenAt] { writeRows(rows, takenAt); });
}

Export::Export(const LiveFeed* feed, EventQuery filter, const QString& path, QObject* parent)
    : Export(path, parent)
{
    feed_ = feed;
    connect(feed, &LiveFeed::sourceChanged, this, &Export::cancel);
    begin("time,type,name,cause,value,unit,length,metadata,by,note\r\n", R"({"events":[)",
          [this, filter = std::move(filter)] {
              // It ends with the event that is the last now, or it might never end on a busy server.
              readEvents({.since = "now"}, [this, filter](const EventPage& now) {
                  writeEvents(filter, now.cursor.toULongLong());
              });
          });
}

Export::Export(const LiveFeed* feed, CsvParts parts, const QString& path, QObject* parent)
    : Export(path, parent)
{
    feed_ = feed;
    connect(feed, &LiveFeed::sourceChanged, this, &Export::cancel);
    write([](std::string& out) { out = utf8Mark; }, [this, parts = std::move(parts)] { writeParts(parts); });
}

Export::~Export()
{
    thread_.quit();
    thread_.wait();
}

void Export::writeRows(const QList<Row>& rows, WallTime takenAt)
{
    emit progressed(rows.isEmpty() ? 100 : int(count_ * 100 / rows.size()));
    if (count_ == rows.size())
        return end();
    const qsizetype first = count_;
    for (size_t bytes = 0; count_ < rows.size() && bytes < 256 * limits::KiB; ++count_)
        bytes += sizeof(Row) + size_t(rows[count_].value.size() + rows[count_].metadata.size());
    const auto append = [this, rows, takenAt, first, last = count_](std::string& out) {
        for (qsizetype index = first; index < last; ++index) {
            if (isJson_) {
                JsonWriter writer = nextJsonItem(out, index);
                writeRow(writer, rows[index]);
            } else {
                appendCsvLine(out, RowCsv::Export, rows[index], takenAt);
            }
        }
    };
    write(append, [this, rows, takenAt] { writeRows(rows, takenAt); });
}

void Export::writeParts(const CsvParts& parts)
{
    if (isFinished_)
        return;
    parts(feed_->source(), this, [this, parts](const Result<CsvPart>& part) {
        if (!part)
            return finish(Outcome::Failed, part.error().message());
        count_ += part->rows;
        if (caveat_.isEmpty())
            caveat_ = part->caveat;
        emit progressed(part->percent);
        write(part->append, [this, parts, isLast = part->isLast] {
            isLast ? finish(Outcome::Written) : writeParts(parts);
        });
    });
}

void Export::readEvents(const EventQuery& query, std::function<void(const EventPage&)> then)
{
    if (!feed_->source())
        return finish(Outcome::Failed, tr("The server is not connected."));
    feed_->source()->fetchEvents(
        query, this, [this, query, then = std::move(then)](const Result<EventPage>& page) {
            if (page && EventMatcher(query).isAnsweredBy(*page))
                return then(*page);
            finish(Outcome::Failed,
                   tr("Nothing was exported, since the events cannot be read: %1")
                       .arg(page ? tr("the server is too old for that") : page.error().message()));
        });
}

void Export::writeEvents(EventQuery query, EventId last)
{
    readEvents(query, [this, query, last](const EventPage& page) mutable {
        const auto append = [this, page, index = count_](std::string& out) mutable {
            if (page.gap && !isJson_)
                out += ",gap,,,,,,,,\r\n";
            for (const Event& event : std::as_const(page.events)) {
                if (isJson_) {
                    JsonWriter writer = nextJsonItem(out, index++);
                    writeEvent(writer, event);
                } else {
                    appendEventCsv(out, event);
                }
            }
        };
        count_ += page.events.size();
        hasGaps_ |= page.gap;
        query.since = page.cursor;
        const EventId reached = page.cursor.toULongLong();
        if (page.events.isEmpty() || reached >= last)
            return write(append, [this] { end(); });
        firstEvent_ = firstEvent_ == 0 ? page.events.first().id : firstEvent_;
        emit progressed(int(100 * double(reached - firstEvent_) / double(last - firstEvent_)));
        write(append, [this, query, last] { writeEvents(query, last); });
    });
}

void Export::write(std::function<void(std::string&)> append, std::function<void()> then)
{
    if (isFinished_)
        return;
    QMetaObject::invokeMethod(&onThread_, [this, append = std::move(append), then = std::move(then)] {
        std::string text;
        append(text);
        if ((file_->isOpen() || file_->open(QIODevice::WriteOnly)) &&
            file_->write(text.data(), std::ssize(text)) >= 0)
            QMetaObject::invokeMethod(this, then);
        else
            QMetaObject::invokeMethod(this,
                                      [this, problem = fileProblem()] { finish(Outcome::Failed, problem); });
    });
}

void Export::begin(const std::string& csvHead, const std::string& jsonHead, std::function<void()> then)
{
    write([head = isJson_ ? jsonHead : std::string(utf8Mark) + csvHead](std::string& out) { out = head; },
          std::move(then));
}

void Export::end()
{
    const char* tail = !isJson_ ? "" : hasGaps_ ? "\n],\"gap\":true}\n" : "\n]}\n";
    write([tail](std::string& out) { out = tail; },
          [this] { finish(hasGaps_ ? Outcome::WrittenWithGaps : Outcome::Written); });
}

void Export::finish(Outcome outcome, QString problem)
{
    if (std::exchange(isFinished_, true))
        return;
    QMetaObject::invokeMethod(&onThread_, [this, outcome, problem = std::move(problem)]() mutable {
        if ((outcome == Outcome::Written || outcome == Outcome::WrittenWithGaps) && !file_->commit()) {
            outcome = Outcome::Failed;
            problem = fileProblem();
        }
        file_.reset(); // which removes an unfinished file
        QMetaObject::invokeMethod(this, [this, outcome, problem] { emit finished(outcome, problem); });
    });
}

QString Export::fileProblem() const
{
    return tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(file_->fileName()), file_->errorString());
}

} // namespace regwatch::ui
