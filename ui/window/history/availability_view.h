#pragma once

#include "core/base/history.h"
#include "core/base/result.h"
#include "ui/export/history_csv.h"

#include <QWidget>

#include <memory>

class QToolButton;

namespace regwatch::ui {

class AvailabilityTable;
class ChoiceButtons;
class Label;
class LiveFeed;
class Throttle;

/// The availability of each branch, worst first, down to registers. It fetches only while it is on screen.
class AvailabilityView : public QWidget {
    Q_OBJECT

public:
    explicit AvailabilityView(const LiveFeed* feed);

    /// The strips, to save as an image.
    QWidget* strips() const;

signals:
    void registerChosen(const QByteArray& name, regwatch::Duration length);
    void exportRequested(const QString& title, const QString& stem, const regwatch::ui::CsvParts& parts);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Duration length() const;
    void enter(const BranchAvailability& child);
    void leave();
    /// Drops what is shown, and fetches the branch at the end of the path.
    void reload();
    void fetch();
    void take(const Result<Availability>& availability);
    void showRemark();

    const LiveFeed* feed_;
    AvailabilityTable* table_;
    ChoiceButtons* ranges_;
    QToolButton* back_;
    QToolButton* csv_;
    Label* remark_;
    Throttle* throttle_;
    QList<QByteArray> path_; ///< the branches that were entered
    QByteArray childToSelect_;
    Time fetchedAt_;
    std::unique_ptr<QObject> request_; ///< the one under way: a server cannot take it back, so others wait
    bool isOutdated_ = false;          ///< something else was chosen since it was made
};

} // namespace regwatch::ui
