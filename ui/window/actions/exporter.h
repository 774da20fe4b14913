#pragma once

#include "ui/export/csv_parts.h"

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
    void exportCsv(const QString& title, const QString& stem, const CsvParts& parts);

private:
    void ask(const QString& title, const QString& stem, bool offersJson,
             std::function<void(const QString& path)> start);
    /// `caveat` says why the file may lack something.
    void watch(Export* job, const QString& path, bool isFiltered, const QString& caveat = {});
    void warn(const QString& done, const QString& caveat);

    Session* session_;
    QProgressBar* progress_;
    Export* running_ = nullptr;
};

} // namespace regwatch::ui
