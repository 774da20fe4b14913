#include "ui/window/settings/network_page.h"

#include "core/base/error_of.h"
#include "ui/window/desktop/built_in_server.h"
#include "ui/window/dialogs/prompts.h"
#include "ui/window/session.h"
#include "ui/window/widgets/copy_field.h"
#include "ui/window/widgets/label.h"
#include "ui/window/widgets/layouts.h"

#include <QButtonGroup>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

namespace regwatch::ui {

using Reach = NetworkSettings::Reach;

NetworkPage::NetworkPage(Session* session)
    : session_(session), reach_(new QButtonGroup(this)), port_(new QLineEdit),
      apply_(new QPushButton(tr("Apply"))), problem_(Label::paragraph({}, &Colors::critical)),
      lineTitle_(Label::paragraph({}, nullptr)), line_(new CopyField(tr("Command for a device"))),
      tokens_(makeTokenButtons())
{
    QWidget* choices = makeChoices();
    QWidget* forDevices = boxed(column({hairline(), lineTitle_, line_, tokens_}, 10));
    Label* fixed = Label::paragraph(whyFixed(), &Colors::late);
    setLayout(column({Label::paragraph(tr("Who may reach the built-in server while this window runs it. The "
                                          "choice is kept on this computer alone.")),
                      fixed,
                      choices,
                      problem_,
                      forDevices,
                      {}},
                     12));
    const bool isOurs = session->builtIn()->control() == BuiltInServer::Control::Settings;
    fixed->setVisible(!whyFixed().isEmpty());
    choices->setVisible(isOurs);
    choices->setEnabled(whyFixed().isEmpty());
    forDevices->setVisible(isOurs && !session->isReadOnly());
    problem_->hide();

    connect(reach_, &QButtonGroup::idToggled, this, &NetworkPage::refresh);
    connect(port_, &QLineEdit::textChanged, this, &NetworkPage::refresh);
    connect(apply_, &QPushButton::clicked, this, [this] {
        if (apply())
            line_->setFocus(); // and not Save, which would close the page on the line that it has just made
    });
    refresh();
}

QWidget* NetworkPage::makeChoices()
{
    const NetworkSettings present = session_->builtIn()->network();
    const auto choice = [&](Reach reach, const QString& text, const QString& meaning) {
        auto* button = new QRadioButton(text);
        button->setAccessibleDescription(meaning);
        button->setChecked(reach == present.reach);
        reach_->addButton(button, int(reach));
        return column({button, column({Label::paragraph(meaning)}, 0, {fontMetrics().height() + 5, 0, 0, 0})},
                      2);
    };
    port_->setObjectName("port");
    port_->setAccessibleName(tr("Port"));
    port_->setFixedWidth(fontMetrics().height() * 5);
    port_->setText(QString::number(present.port));
    return boxed(column(
        {choice(Reach::Local, tr("This computer only"), tr("Every program on it may do everything.")),
         choice(
             Reach::Tokens, tr("The network, with tokens"),
             tr("Every device and program needs a token, on this computer too. Tokens travel unencrypted.")),
         choice(Reach::Open, tr("The network, without tokens"),
                tr("Anyone who can reach this computer may read and write registers. Only for a network that "
                   "you trust.")),
         row({new Label(tr("Port")), port_, apply_, {}}, 8)},
        10));
}

QWidget* NetworkPage::makeTokenButtons()
{
    auto* renew = new QPushButton(tr("Make New Tokens…"));
    connect(renew, &QPushButton::clicked, this, [this] {
        askToProceed(this, tr("Replace all tokens?"),
                     tr("Every device and program is refused until it has its new token."), tr("Replace"),
                     [this] {
                         attempt([this] {
                             makeTokens();
                             session_->builtIn()->serve(session_->builtIn()->network());
                         });
                     });
    });
    return boxed(
        column({row({copyButton(tr("Copy Viewer's Token"), [] { return tokenFor(Role::Viewer); }),
                     copyButton(tr("Copy Operator's Token"), [] { return tokenFor(Role::Operator); }),
                     {},
                     renew}),
                Label::paragraph(tr("The tokens are in %1, which only you can read.").arg(tokensPath()))}));
}

NetworkSettings NetworkPage::chosen() const
{
    return {Reach(reach_->checkedId()), port_->text().toUShort()};
}

QString NetworkPage::whyFixed() const
{
    switch (session_->builtIn()->control()) {
    case BuiltInServer::Control::Settings:
        return session_->isReadOnly() ? tr("The window is read-only.") : QString();
    case BuiltInServer::Control::Flags:
        return tr(
            "regwatch was started with --listen, --tokens, --open or --allow-host. These flags win over "
            "this page; start it without them to choose here.");
    case BuiltInServer::Control::Demo:
        return tr("These settings do not apply to the demo.");
    }
    Q_UNREACHABLE();
}

bool NetworkPage::isModified() const
{
    return chosen() != session_->builtIn()->network();
}

bool NetworkPage::apply()
{
    return attempt([this] {
        if (chosen().port == 0)
            throw Error(tr("the port must be a number from 1 to 65535"));
        session_->builtIn()->serve(chosen());
        chosen().save();
    });
}

bool NetworkPage::attempt(const std::function<void()>& change)
{
    const std::optional<Error> error = errorOf(change);
    emit session_->accessChanged();
    refresh();
    if (error) {
        problem_->setText(isModified() ? tr("Nothing has changed: %1").arg(error->cause()) : error->cause());
        problem_->show();
    }
    return !error;
}

void NetworkPage::refresh()
{
    const NetworkSettings present = session_->builtIn()->network();
    problem_->hide();
    apply_->setEnabled(isModified() || present != NetworkSettings::saved());
    line_->parentWidget()->setEnabled(!isModified()); // it shows what is in effect
    tokens_->setVisible(present.reach == Reach::Tokens);
    lineTitle_->setText(
        present.reach == Reach::Local
            ? tr("Now a program on this computer can publish a value like this:")
            : tr("Now a device can publish a value like this, if no firewall blocks the port:"));
    const auto [url, token] = session_->deviceAccess();
    line_->setText("curl " + (token.isEmpty() ? QString() : "-H \"Authorization: Bearer " + token + "\" ") +
                   '"' + url + "/ping/temperature?value=22.5&ttl=1m\"");
}

} // namespace regwatch::ui
