#include "core/history/restored.h"

#include "core/base/error_of.h"
#include "core/history/archive.h"
#include "core/history/set_aside.h"
#include "core/service/lifecycle_log.h"

namespace regwatch::history {

void adoptRestored(const HistoryOptions& options, WallTime now)
{
    HistoryOptions restored = options;
    restored.file = restoredFileOf(options.file);
    if (options.file.isEmpty() || !QFile::exists(restored.file))
        return;
    if (QFile::exists(options.file)) {
        const Head own = Archive(options, now).head();
        Head waiting;
        if (const auto error = errorOf([&] { waiting = Archive(restored, now).head(); })) {
            // Not thrown as damage, which would be blamed on the server's own file.
            if (error->kind() != Error::Kind::Damaged || !setAside(restored.file, ".damaged"))
                throw Error(restored.file + ": " + error->message());
            qCWarning(serverLog,
                      "The backup's history is damaged, so the server keeps its own: see %s.damaged",
                      qUtf8Printable(restored.file));
            return;
        }
        if (own.id == waiting.id && own.time >= waiting.time) {
            QFile::remove(restored.file);
            return;
        }
        if (!setAside(options.file, ".replaced"))
            throw Error(qt_error_string());
        qCWarning(serverLog,
                  "A backup's history takes the place of the server's own, which is now %s.replaced",
                  qUtf8Printable(options.file));
    }
    QFile::remove(options.file + "-journal"); // SQLite would apply it to the wrong file
    if (QFile file(restored.file); !file.rename(options.file))
        throw Error(restored.file + ": " + file.errorString());
}

} // namespace regwatch::history
