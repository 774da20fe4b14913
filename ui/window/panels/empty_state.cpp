#include "ui/window/panels/empty_state.h"

#include "ui/export/curl_command.h"
#include "ui/models/register_model.h"
#include "ui/window/dialogs/connect_dialog.h"
#include "ui/window/dialogs/heartbeat_dialog.h"
#include "ui/window/session.h"
#include "ui/window/settings/settings_dialog.h"
#include "ui/window/widgets/copy_field.h"
#include "ui/window/widgets/label.h"
#include "ui/window/widgets/layouts.h"

#include <QPushButton>

namespace regwatch::ui {

EmptyState::EmptyState(Session* session, const RegisterModel* model)
    : session_(session), model_(model), title_(Label::heading({}, 1.25)),
      hint_(new Label({}, &Colors::dimmed)), command_(new QLabel),
      copy_(copyButton(tr("Copy Command"), [this] { return command_->text(); })),
      clear_(new QPushButton(tr("Show All Registers"))), offers_(makeOffers())
{
    title_->setAlignment(Qt::AlignCenter);
    hint_->setAlignment(Qt::AlignCenter);
    command_->setTextFormat(Qt::PlainText);
    command_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    command_->setFont(codeFont());
    command_->setFrameShape(QFrame::StyledPanel);
    command_->setBackgroundRole(QPalette::Window);
    command_->setAutoFillBackground(true);
    command_->setMargin(10);
    command_->setMinimumWidth(1); // rather cut it off than widen the window
    setLayout(column({{}, title_, offers_, hint_, row({{}, command_, {}}), row({{}, copy_, clear_, {}}), {}},
                     10, {16, 28, 16, 8}));

    connect(clear_, &QPushButton::clicked, this, &EmptyState::clearFilterRequested);
}

QWidget* EmptyState::makeOffers()
{
    const auto offer = [this](const QString& text, const QString& meaning, const auto& take) {
        auto* button = new QPushButton(text);
        button->setToolTip(meaning);
        connect(button, &QPushButton::clicked, this, take);
        return button;
    };
    QWidget* offers =
        boxed(row({{},
                   offer(tr("Try the Demo"), tr("Made-up devices, in a window of their own"),
                         [this] { emit session_->demoRequested(); }),
                   offer(tr("Connect…"), tr("Show a regwatch server that runs elsewhere"),
                         [this] { (new ConnectDialog(session_, this))->open(); }),
                   offer(tr("MQTT…"), tr("Watch the devices of an MQTT broker"),
                         [this] { (new SettingsDialog(session_, config::Table::Mqtt, this))->open(); }),
                   offer(tr("Heartbeat URL…"), tr("Watch a job or a device that can fetch a URL"),
                         [this] { (new HeartbeatDialog(session_, this))->open(); }),
                   {}}));
    offers->setMinimumWidth(1); // as for the command
    return offers;
}

void EmptyState::refresh()
{
    setVisible(model_->rowCount() == 0);
    if (isHidden())
        return;

    const LiveFeed* feed = session_->feed();
    const bool isLive = feed->isLive();
    const bool isFiltered = model_->filter() != RowFilter();
    const bool isNewServer = isLive && !isFiltered;
    hint_->setText(isNewServer ? tr("Or publish one from a terminal, and watch it count down:")
                               : model_->filter().problem());
    if (isNewServer) {
        const Row example{
            .name = "temperature", .value = "22.5", .metadata = R"({"unit":"celsius"})", .ttl = 10s};
        title_->setText(tr("No registers yet"));

        // On three lines, so that it fits a narrow table. JSON may break between its tokens.
        QString command = CurlCommand{feed->source()->url(), session_->hasToken()}.write({example});
        command_->setText(command.replace(" -d ", " -d \\\n  ").replace(",\"metadata", ",\n    \"metadata"));
    } else if (!isFiltered) {
        title_->setText(feed->isOffline() ? tr("Not connected") : tr("Connecting…"));
    } else {
        const bool listsMissing = model_->filter() == RowFilter{.state = StateFilter::Missing};
        title_->setText(listsMissing ? tr("Nothing is silent") : tr("No register matches"));
    }
    hint_->setVisible(!hint_->text().isEmpty());
    command_->setVisible(isNewServer);
    offers_->setVisible(isNewServer);
    copy_->setVisible(isNewServer);
    clear_->setVisible(isFiltered);
}

} // namespace regwatch::ui
