#include "ui/window/dialogs/connect_dialog.h"

#include "core/client/server_url.h"
#include "core/source/remote_source.h"
#include "ui/window/preferences.h"
#include "ui/window/session.h"

#include <QLineEdit>

namespace regwatch::ui {

ConnectDialog::ConnectDialog(Session* session, QWidget* parent)
    : FormDialog(parent, tr("Connect to a server"), tr("Connect")), session_(session),
      address_(new QLineEdit(session->isAttached() ? session->feed()->source()->url()
                                                   : Preferences().lastServer())),
      token_(new QLineEdit)
{
    address_->setObjectName("address");
    address_->setPlaceholderText("http://localhost:8080");
    address_->selectAll();
    token_->setObjectName("token");
    token_->setEchoMode(QLineEdit::Password);
    token_->setPlaceholderText(tr("Only if the server asks for one"));

    add(labelled(tr("Address"), address_));
    add(labelled(tr("Token"), token_));
    add(Label::paragraph(tr("The token is never saved. With a viewer's token you can look, but not act.")));
    if (session->embedded())
        add(Label::paragraph(tr("The built-in server keeps running meanwhile.")));
    for (QLineEdit* field : {address_, token_})
        connect(field, &QLineEdit::textChanged, this, &ConnectDialog::stopTrying);
    address_->setFocus();
}

void ConnectDialog::reject()
{
    stopTrying();
    FormDialog::reject();
}

void ConnectDialog::stopTrying()
{
    candidate_.reset();
    showProblem({});
    setTrying(false);
}

void ConnectDialog::setTrying(bool isTrying)
{
    setHeading(tr("Connect to a server"), isTrying ? tr("Connecting…") : tr("Connect"));
    submitButton()->setEnabled(!isTrying);
}

void ConnectDialog::submit()
{
    stopTrying();
    QUrl url;
    try {
        url = parseServerUrl(address_->text().trimmed().isEmpty() ? address_->placeholderText()
                                                                  : address_->text());
    } catch (const Error& error) {
        return showProblem(error.message());
    }

    const QString token = token_->text().trimmed();
    setTrying(true);
    candidate_ = std::make_unique<RemoteSource>(url, token);
    candidate_->fetchStatus(this, [this, url, token](const Result<Status>& status) {
        setTrying(false);
        if (!status)
            return showProblem(status.error().message());
        Preferences().setLastServer(candidate_->url());
        session_->attach(url, token);
        accept();
    });
}

} // namespace regwatch::ui
