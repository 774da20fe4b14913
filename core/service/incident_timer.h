#pragma once

#include "core/service/store.h"

#include <QTimer>

namespace regwatch {

/// Submits the commands by which incidents follow the time, and reports the server's own trouble.
///
/// It also notices blind spots, and reports each before any other command can meet its effects. Make it on
/// the service's thread once that has opened, and destroy it before closing.
class IncidentTimer : public QObject {
public:
    explicit IncidentTimer(Service& service);
    /// Submits a last command, so that the blind spot of the stop begins now.
    ~IncidentTimer() override;

    /// Does a slice of what is due, and says whether more is due at once. The timer calls this by itself.
    bool step();

private:
    void noticeBlindSpot();
    void submit(const Command& command);

    Service& service_;
    QTimer timer_;
    Time heardUntil_; ///< or reported as a blind spot
    Trouble unreported_ = Trouble::None;
    bool reporting_ = false;
    bool submitting_ = false;
    Time nextTroubleReport_;
};

} // namespace regwatch
