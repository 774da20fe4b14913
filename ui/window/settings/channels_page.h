#pragma once

#include "ui/window/settings/section_page.h"

namespace regwatch::ui {

class Session;

class ChannelsPage : public SectionPage {
    Q_OBJECT

public:
    ChannelsPage(SettingsDraft* draft, Session* session);

protected:
    config::Section blankSection() const override;

private:
    static SectionForm::Wording urlWording(Channel::Type type);
    void fitForm(const config::Section& section);
};

} // namespace regwatch::ui
