#pragma once

#include "core/base/time.h"

#include <QTimer>

namespace regwatch {

class Service;

/// The sweep: a timer armed for the next due bucket, which has the due registers reaped a slice at a time.
class Sweeper {
public:
    explicit Sweeper(Service& service);

    void start();
    void stop();
    /// To be called after each change. Cheap unless something now falls due sooner.
    void arm();

private:
    void sweep();

    Service& service_;
    QTimer timer_;
    Time armedFor_ = never;
    bool running_ = false;
    bool reaping_ = false;
};

} // namespace regwatch
