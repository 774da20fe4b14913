#include "app/cli/line_reader.h"

#include <QTimer>

#include <array>
#include <cerrno>
#include <csignal>

#include <sys/stat.h>
#include <unistd.h>

namespace regwatch::cli {

LineReader::LineReader(qsizetype longestLine)
    : longestLine_(longestLine), notifier_(STDIN_FILENO, QSocketNotifier::Read)
{
    // A background job that reads its terminal would be stopped, and its register would expire.
    std::signal(SIGTTIN, SIG_IGN);
    connect(&notifier_, &QSocketNotifier::activated, this, &LineReader::read);
}

bool LineReader::hasInput()
{
    struct stat input{};
    return fstat(STDIN_FILENO, &input) == 0 && (S_ISFIFO(input.st_mode) || S_ISREG(input.st_mode) ||
                                                S_ISSOCK(input.st_mode) || isatty(STDIN_FILENO));
}

void LineReader::read()
{
    std::array<char, 16384> buffer{};
    const ssize_t size = ::read(STDIN_FILENO, buffer.data(), buffer.size());
    if (size < 0 && (errno == EIO || errno == EAGAIN || errno == EINTR)) {
        // What is being typed is for the foreground job.
        notifier_.setEnabled(false);
        QTimer::singleShot(200, this, [this] { notifier_.setEnabled(true); });
        return;
    }
    if (size <= 0) {
        notifier_.setEnabled(false);
        endLine();
        emit ended();
        return;
    }
    for (const char c : QByteArrayView(buffer.data(), size)) {
        if (c == '\r' || (c == '\n' && previous_ != '\r'))
            endLine();
        else if (c != '\n' && partial_.size() <= longestLine_)
            partial_ += c;
        previous_ = c;
    }
}

void LineReader::endLine()
{
    const QByteArray text = std::exchange(partial_, {});
    if (text.size() > longestLine_)
        emit tooLong(++number_);
    else
        emit line(++number_, text);
}

} // namespace regwatch::cli
