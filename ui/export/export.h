#pragma once

#include "core/base/row.h"

#include <QObject>

#include <atomic>

class QSaveFile;
class QThread;

namespace regwatch::ui {

/// Writes rows or events to a file on a thread of its own, starting at once. The file is replaced only when
/// it is complete. Destroying an export cancels it. A name that ends in ".json" gets JSON, any other CSV.
class Export : public QObject {
    Q_OBJECT

public:
    enum class Outcome : uint8_t { Written, Cancelled, Failed };
    Q_ENUM(Outcome)

    /// `takenAt` is the moment that the rows' durations refer to: feed.toWallTime(feed.now()).
    Export(QList<Row> rows, WallTime takenAt, const QString& path, QObject* parent = nullptr);
    Export(QList<Event> events, const QString& path, QObject* parent = nullptr);
    ~Export() override;

    qsizetype total() const { return total_; }
    void cancel() { cancelled_ = true; }

signals:
    void progressed(int percent);
    /// Emitted once, and never before control is back in the event loop. `problem` explains a failure.
    void finished(regwatch::ui::Export::Outcome outcome, const QString& problem);

private:
    struct Layout;

    void start(Layout layout, const QString& path);
    Outcome write(const Layout& layout, QSaveFile& file);

    qsizetype total_;
    std::atomic<bool> cancelled_ = false;
    QThread* thread_ = nullptr;
};

} // namespace regwatch::ui
