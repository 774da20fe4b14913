#pragma once

#include <QObject>
#include <QSocketNotifier>

namespace regwatch::cli {

/// Reads standard input line by line without blocking the event loop, which must keep refreshing.
class LineReader : public QObject {
    Q_OBJECT

public:
    /// Bytes beyond `longestLine` are not kept, and that line is signalled as tooLong().
    explicit LineReader(qsizetype longestLine);

    /// Whether there is a terminal, pipe or file to read, and not /dev/null, as for a background job.
    static bool hasInput();

signals:
    void line(qint64 number, const QByteArray& text);
    void tooLong(qint64 number);
    void ended();

private:
    void read();
    void endLine();

    const qsizetype longestLine_;
    QSocketNotifier notifier_;
    QByteArray partial_;
    qint64 number_ = 0;
    char previous_ = 0;
};

} // namespace regwatch::cli
