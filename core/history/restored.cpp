#include "core/history/restored.h"

#include "core/base/error_of.h"
#include "core/history/archive.h"

#include <QFile>

namespace regwatch::history {

void adoptRestored(const HistoryOptions& options, WallTime now)
{
    HistoryOptions restored = options;
    restored.file = restoredFileOf(options.file);
    if (options.file.isEmpty() || !QFile::exists(restored.file))
        return;
    const auto rename = [](const QString& from, const QString& to) {
        if (std::rename(QFile::encodeName(from), QFile::encodeName(to)) != 0)
            throw Error(from + ": " + qt_error_string());
    };
    Head waiting;
    if (const auto error = errorOf([&] { waiting = Archive(restored, now).head(); }))
        throw Error(restored.file + ": " +
                    error->message()); // not as damage, which would be blamed on the other
    if (QFile::exists(options.file)) {
        if (const Head own = Archive(options, now).head(); own.id == waiting.id && own.time >= waiting.time) {
            QFile::remove(restored.file);
            return;
        }
        rename(options.file, options.file + ".replaced");
    }
    QFile::remove(options.file + "-journal"); // SQLite would apply it to the wrong file
    rename(restored.file, options.file);
}

} // namespace regwatch::history
