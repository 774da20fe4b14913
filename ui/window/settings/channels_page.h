#pragma once

#include "core/config/replies.h"
#include "ui/window/settings/section_page.h"

namespace regwatch::ui {

class Label;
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
    void sendTest();
    void refreshFooter();

    struct Test {
        SettingsDraft::Id id = 0;
        QByteArray toml; ///< of the channel as it was tested
        std::optional<config::TestResult> result;
    };

    Session* session_;
    QPushButton* send_;
    Label* answer_;
    Test test_;
};

} // namespace regwatch::ui
