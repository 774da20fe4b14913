#pragma once

class QListWidget;
class QString;

namespace regwatch::ui {

/// A list of texts that looks like the tables.
QListWidget* makePlainList(const QString& objectName, const QString& accessibleName);

} // namespace regwatch::ui
