#include "app/log_writer.h"

#include "core/base/limits.h"
#include "core/text/timestamp.h"

#include <QFile>
#include <QLoggingCategory>

#include <condition_variable>
#include <mutex>
#include <thread>

#include <unistd.h>

namespace regwatch {
namespace {

constexpr size_t mostQueuedLogBytes = limits::MiB;
constexpr auto logDrainPatience = 1s;

std::string formatLogLine(QtMsgType type, const QString& message)
{
    constexpr std::array labels{" DEBUG ", " WARN  ", " ERROR ", " FATAL ",
                                " INFO  "}; // in QtMsgType's order
    return formatTimestamp(wallNow()) + labels.at(type) + message.toStdString() + '\n';
}

/// Not through stdio, whose lock a blocked write would hold while the process tries to exit.
void writeToStandardError(const std::string& text)
{
    QFile standardError;
    if (standardError.open(STDERR_FILENO, QIODevice::WriteOnly | QIODevice::Unbuffered))
        standardError.write(text.data(), qint64(text.size()));
}

class LogQueue {
public:
    /// Never destroyed, since its thread may be stuck in a write when the process ends.
    static LogQueue& instance()
    {
        static auto* const queue = new LogQueue;
        return *queue;
    }

    void add(const std::string& line)
    {
        const std::scoped_lock lock(mutex_);
        if (queued_.size() < mostQueuedLogBytes)
            queued_ += line;
        else
            ++dropped_;
        changed_.notify_all();
    }

    void drain()
    {
        std::unique_lock lock(mutex_);
        changed_.wait_for(lock, logDrainPatience, [this] { return queued_.empty() && !writing_; });
    }

private:
    LogQueue() { std::thread(&LogQueue::writeForEver, this).detach(); }

    [[noreturn]] void writeForEver()
    {
        for (std::unique_lock lock(mutex_);;) {
            changed_.wait(lock, [this] { return !queued_.empty(); });
            std::string text = std::exchange(queued_, {});
            if (const size_t dropped = std::exchange(dropped_, 0); dropped > 0)
                text +=
                    formatLogLine(QtWarningMsg, QStringLiteral("Log blocked: %1 lines dropped").arg(dropped));
            writing_ = true;
            lock.unlock();
            writeToStandardError(text);
            lock.lock();
            writing_ = false;
            changed_.notify_all();
        }
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    std::string queued_;
    size_t dropped_ = 0;
    bool writing_ = false;
};

void handleLogMessage(QtMsgType type, const QMessageLogContext&, const QString& message)
{
    LogQueue::instance().add(formatLogLine(type, message));
    if (type == QtFatalMsg)
        LogQueue::instance().drain();
}

} // namespace

LogWriter::LogWriter(QtMsgType level)
{
    QString rules = level == QtDebugMsg ? "regwatch.debug=true\n" : "*.debug=false\n";
    if (level == QtWarningMsg || level == QtCriticalMsg)
        rules += "*.info=false\n";
    if (level == QtCriticalMsg)
        rules += "*.warning=false\n";
    QLoggingCategory::setFilterRules(rules);
    qInstallMessageHandler(handleLogMessage);
}

LogWriter::~LogWriter()
{
    LogQueue::instance().drain();
}

} // namespace regwatch
