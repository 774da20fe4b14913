#pragma once

#include <QWidget>

class QProgressBar;

namespace regwatch::ui {

class EventLogModel;
class Export;
class RegisterModel;

/// Asks where to export to, and shows the progress and a way to cancel in the status bar meanwhile.
class Exporter : public QWidget {
    Q_OBJECT

public:
    Exporter();

    void exportRegisters(const RegisterModel* model);
    void exportEvents(const EventLogModel* model);

signals:
    /// For the status bar.
    void reported(const QString& message);

private:
    void ask(const QString& title, const QString& stem, std::function<Export*(const QString& path)> start);

    QProgressBar* progress_;
    Export* running_ = nullptr;
};

} // namespace regwatch::ui
