#pragma once

#include "ui/window/settings/section_page.h"

namespace regwatch::ui {

class Session;

class MqttPage : public SectionPage {
    Q_OBJECT

public:
    MqttPage(SettingsDraft* draft, Session* session);
};

class MqttTtlPage : public SectionPage {
    Q_OBJECT

public:
    explicit MqttTtlPage(SettingsDraft* draft);
};

} // namespace regwatch::ui
