#include "ui/export/export.h"

#include "core/base/text.h"
#include "core/protocol/events.h"
#include "core/protocol/rows.h"
#include "core/text/csv.h"
#include "core/text/duration.h"
#include "core/text/json_text.h"
#include "core/text/row_csv.h"
#include "core/text/timestamp.h"

#include <QDir>
#include <QSaveFile>
#include <QThread>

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
                       view(event.metadata)});
}

} // namespace

struct Export::Layout {
    std::string head;
    std::function<void(std::string&, qsizetype)> appendItem;
    std::string tail;

    /// The JSON is an object whose last member is an array with one item on each line.
    static Layout of(const QString& path, auto items, const std::string& csvHead, auto appendCsv,
                     const std::string& jsonHead, auto writeJson)
    {
        const bool isJson = path.endsWith(".json", Qt::CaseInsensitive);
        const auto append = [=, items = std::move(items)](std::string& out, qsizetype index) {
            if (!isJson)
                return appendCsv(out, items[index]);
            JsonWriter writer(out += index == 0 ? "\n" : ",\n");
            writeJson(writer, items[index]);
        };
        return {isJson ? jsonHead + '[' : std::string(utf8Mark) + csvHead, append, isJson ? "\n]}\n" : ""};
    }
};

Export::Export(QList<Row> rows, WallTime takenAt, const QString& path, QObject* parent)
    : QObject(parent), total_(rows.size())
{
    const auto appendLine = [takenAt](std::string& out, const Row& row) {
        appendCsvLine(out, RowCsv::Export, row, takenAt);
    };
    const std::string head = R"({"time":")" + formatTimestamp(takenAt) + R"(","registers":)";
    start(Layout::of(path, std::move(rows), csvHeadings(RowCsv::Export), appendLine, head, writeRow), path);
}

Export::Export(QList<Event> events, const QString& path, QObject* parent)
    : QObject(parent), total_(events.size())
{
    const std::string headings = "time,type,name,cause,value,unit,length,metadata\r\n";
    start(Layout::of(path, std::move(events), headings, appendEventCsv, R"({"events":)", writeEvent), path);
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
