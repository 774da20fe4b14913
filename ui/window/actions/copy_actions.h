#pragma once

#include <QAction>

namespace regwatch::ui {

class RegisterTable;
class Session;

/// Actions, owned by the table, that copy the names or values of its selection, or a curl command or URL for
/// it.
QList<QAction*> makeCopyActions(Session* session, RegisterTable* table);

} // namespace regwatch::ui
