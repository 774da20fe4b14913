#pragma once

#include "ui/window/settings/section_page.h"

namespace regwatch::ui {

class RowStore;

class RulesPage : public SectionPage {
    Q_OBJECT

public:
    RulesPage(SettingsDraft* draft, const RowStore& rows);
};

} // namespace regwatch::ui
