#include "core/history/restored.h"

#include "core/base/error_of.h"
#include "core/history/archive.h"
#include "core/history/set_aside.h"

namespace regwatch::history {

void adoptRestored(const HistoryOptions& options, WallTime now)
{
    HistoryOptions restored = options;
    restored.file = restoredFileOf(options.file);
    if (options.file.isEmpty() || !QFile::exists(restored.file))
        return;
    Head waiting;
    // Not thrown as damage, which would be blamed on the server's own file.
    if (const auto error = errorOf([&] { waiting = Archive(restored, now).head(); }))
        throw Error(restored.file + ": " + error->message());
    if (QFile::exists(options.file)) {
        if (const Head own = Archive(options, now).head(); own.id == waiting.id && own.time >= waiting.time) {
            QFile::remove(restored.file);
            return;
        }
        if (!setAside(options.file, ".replaced"))
            throw Error(qt_error_string());
    }
    QFile::remove(options.file + "-journal"); // SQLite would apply it to the wrong file
    if (QFile file(restored.file); !file.rename(options.file))
        throw Error(restored.file + ": " + file.errorString());
}

} // namespace regwatch::history
