#include "ui/export/export.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/json/json_reader.h"
#include "core/protocol/events.h"
#include "core/protocol/rows.h"
#include "core/text/csv.h"
#include "core/text/duration.h"
#include "core/text/timestamp.h"
#include "ui/format/format.h"

#include <QDir>
#include <QSaveFile>
#include <QThread>

namespace regwatch::ui {
namespace {

/// Without it, Excel reads the file in the system's old code page.
constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";

/// A string without its quotes and escapes; anything else as its JSON.
std::string spreadsheetText(const QByteArray& json)
{
    try {
        if (typeOf(view(json)) == JsonType::String)
            return std::string(JsonReader(view(json)).string());
    } catch (const Error&) {
        return json.toStdString(); // an escape that stands for no character
    }
    return json.toStdString();
}

void appendRowCsv(std::string& out, const Row& row, WallTime takenAt)
{
    const auto flag = [](bool value) { return value ? "true" : "false"; };
    appendCsvRow(out,
                 {view(row.name), spreadsheetText(row.value), format::unit(row.metadata).toStdString(),
                  nameOf(row.state),
                  QByteArray::number(toSeconds(row.ttl), 'f', QLocale::FloatingPointShortest).toStdString(),
                  formatTimestamp(takenAt + row.remaining), formatTimestamp(takenAt - row.sinceUpdate),
                  formatTimestamp(takenAt - row.sinceCreated), flag(row.missing), flag(row.flapping),
                  spreadsheetText(row.held), spreadsheetText(row.request), view(row.metadata)});
}

void appendEventCsv(std::string& out, const Event& event)
{
    appendCsvRow(out, {formatTimestamp(event.time), nameOf(event.type), view(event.name),
                       event.cause == Cause::None ? "" : nameOf(event.cause), spreadsheetText(event.value),
                       format::unit(event.metadata).toStdString(),
                       event.length > Duration::zero() ? formatDuration(event.length).toStdString() : "",
                       view(event.metadata)});
}

/// Starts a line of a JSON array.
JsonWriter nextElement(std::string& out, qsizetype index)
{
    out += index == 0 ? "\n" : ",\n";
    return JsonWriter(out);
}

} // namespace

struct Export::Layout {
    std::string head;
    std::function<void(std::string&, qsizetype)> appendItem;
    std::string tail;
};

Export::Format Export::formatFor(const QString& path)
{
    return path.endsWith(".json", Qt::CaseInsensitive) ? Format::Json : Format::Csv;
}

Export::Export(QList<Row> rows, WallTime takenAt, const QString& path, Format format, QObject* parent)
    : QObject(parent), total_(rows.size())
{
    Layout layout{.appendItem = [rows = std::move(rows), takenAt, format](std::string& out, qsizetype index) {
        if (format == Format::Csv) {
            appendRowCsv(out, rows[index], takenAt);
        } else {
            JsonWriter writer = nextElement(out, index);
            writeRow(writer, rows[index]);
        }
    }};
    if (format == Format::Csv) {
        layout.head = utf8Mark;
        appendCsvRow(layout.head, {"name", "value", "unit", "state", "ttl_seconds", "expires", "updated",
                                   "created", "missing", "flapping", "held", "request", "metadata"});
    } else {
        layout.head = R"({"time":")" + formatTimestamp(takenAt) + R"(","registers":[)";
        layout.tail = "\n]}\n";
    }
    start(std::move(layout), path);
}

Export::Export(QList<Event> events, const QString& path, Format format, QObject* parent)
    : QObject(parent), total_(events.size())
{
    Layout layout{.appendItem = [events = std::move(events), format](std::string& out, qsizetype index) {
        if (format == Format::Csv) {
            appendEventCsv(out, events[index]);
        } else {
            JsonWriter writer = nextElement(out, index);
            writeEvent(writer, events[index]);
        }
    }};
    if (format == Format::Csv) {
        layout.head = utf8Mark;
        appendCsvRow(layout.head, {"time", "type", "name", "cause", "value", "unit", "length", "metadata"});
    } else {
        layout.head = R"({"events":[)";
        layout.tail = "\n]}\n";
    }
    start(std::move(layout), path);
}

Export::~Export()
{
    cancel();
    thread_->wait();
}

void Export::start(Layout layout, const QString& path)
{
    thread_ = QThread::create([this, layout = std::move(layout), path]() mutable {
        QSaveFile file(path);
        const Outcome outcome = write(std::exchange(layout, {}), file); // frees the items on this thread
        QMetaObject::invokeMethod(this, [this, outcome, path, cause = file.errorString()] {
            emit finished(outcome, outcome == Outcome::Failed
                                       ? tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), cause)
                                       : QString());
        });
    });
    thread_->setParent(this);
    thread_->start();
}

Export::Outcome Export::write(const Layout& layout, QSaveFile& file)
{
    constexpr size_t chunkBytes = size_t(256) * 1024;
    std::string chunk = layout.head;
    const auto flush = [&] {
        const bool written = file.write(chunk.data(), std::ssize(chunk)) >= 0;
        chunk.clear();
        return written;
    };
    if (!file.open(QIODevice::WriteOnly))
        return Outcome::Failed;

    int reported = 0;
    for (qsizetype index = 0; index < total_ && !cancelled_; ++index) {
        layout.appendItem(chunk, index);
        if (chunk.size() >= chunkBytes && !flush())
            return Outcome::Failed;
        if (const int percent = int((index + 1) * 100 / total_); std::exchange(reported, percent) != percent)
            QMetaObject::invokeMethod(this, [this, percent] { emit progressed(percent); });
    }
    if (cancelled_)
        return Outcome::Cancelled;
    chunk += layout.tail;
    return flush() && file.commit() ? Outcome::Written : Outcome::Failed;
}

} // namespace regwatch::ui
