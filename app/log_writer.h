#pragma once

#include <QtGlobal>

namespace regwatch {

/// While it exists, Qt's log goes to standard error with time stamps, by way of a thread of its own: a full
/// pipe or a stopped terminal then holds up nobody. What does not fit its queue is dropped and counted.
class LogWriter {
public:
    explicit LogWriter(QtMsgType level);
    /// Waits briefly for what is queued.
    ~LogWriter();
    Q_DISABLE_COPY_MOVE(LogWriter)
};

} // namespace regwatch
