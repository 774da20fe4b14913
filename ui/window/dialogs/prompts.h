#pragma once

#include <QList>
#include <QString>

#include <functional>

class QWidget;

// None of these runs an event loop of its own: each returns at once, and calls back if the user agrees.
namespace regwatch::ui {

struct FileKind {
    QString description;
    QString suffix;
};

/// Proposes a name made of `stem` and the time. A name typed without a suffix gets that of the chosen kind.
void askWhereToSave(QWidget* parent, const QString& title, const QString& stem, const QList<FileKind>& kinds,
                    std::function<void(const QString& path)> then);

void askToProceed(QWidget* parent, const QString& question, const QString& consequence, const QString& verb,
                  std::function<void()> then);

void showFailure(QWidget* parent, const QString& message);
void showAbout(QWidget* parent);

} // namespace regwatch::ui
