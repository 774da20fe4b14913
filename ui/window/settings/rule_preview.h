#pragma once

#include "core/config/draft.h"

#include <QTimer>
#include <QWidget>

#include <memory>

namespace regwatch::ui {

class Label;
class RowStore;

/// Says how many of the window's registers a rule matches, and for which of them it would fire. It counts in
/// short slices, again and again while it is on screen.
class RulePreview : public QWidget {
    Q_OBJECT

public:
    explicit RulePreview(const RowStore& rows);
    ~RulePreview() override;

    void setRule(const config::Section& section);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Count;

    void countSlice();
    void report();

    const RowStore& rows_;
    config::Section section_;
    std::unique_ptr<Count> count_; ///< null between passes
    QTimer timer_;
    Label* matching_;
    Label* firing_;
};

} // namespace regwatch::ui
