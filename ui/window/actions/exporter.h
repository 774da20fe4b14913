#pragma once

#include <QWidget>

class QProgressBar;

namespace regwatch::ui {

class Export;
class RegisterModel;
class Session;

/// Asks where to export to, and shows the progress and a way to cancel in the status bar meanwhile.
class Exporter : public QWidget {
    Q_OBJECT

public:
    explicit Exporter(Session* session);

    void exportRegisters(const RegisterModel* model);
    void exportEvents();

private:
    void ask(const QString& title, const QString& stem, std::function<Export*(const QString& path)> start);

    Session* session_;
    QProgressBar* progress_;
    Export* running_ = nullptr;
};

} // namespace regwatch::ui
