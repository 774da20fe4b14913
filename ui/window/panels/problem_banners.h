#pragma once

#include <QWidget>

namespace regwatch::ui {

class Banner;
class LiveFeed;

/// Says for as long as it lasts that the view is stale, or that the store or a channel fails.
class ProblemBanners : public QWidget {
    Q_OBJECT

public:
    explicit ProblemBanners(LiveFeed* feed);

signals:
    void connectRequested();

private:
    void refresh();
    void describeConnection();

    LiveFeed* feed_;
    Banner* connection_;
    Banner* store_;
    Banner* delivery_;
};

} // namespace regwatch::ui
