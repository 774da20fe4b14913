#pragma once

#include "ui/window/dialogs/form_dialog.h"

class QMenuBar;

namespace regwatch::ui {

/// Lists the keys of all the actions in a window: by menu, and then those that are in no menu.
class ShortcutList : public FormDialog {
    Q_OBJECT

public:
    explicit ShortcutList(QMenuBar* menus);
};

} // namespace regwatch::ui
