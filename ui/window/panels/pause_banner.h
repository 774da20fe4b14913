#pragma once

#include "ui/window/widgets/banner.h"

namespace regwatch::ui {

class LiveFeed;

/// Keeps a paused view from being taken for a live one.
class PauseBanner : public Banner {
    Q_OBJECT

public:
    explicit PauseBanner(LiveFeed* feed);
};

} // namespace regwatch::ui
