#include "ui/window/dialogs/connect_dialog.h"

#include "core/base/error_of.h"
#include "core/client/server_url.h"
#include "core/source/remote_source.h"
#include "ui/window/desktop/built_in_server.h"
#include "ui/window/desktop/keychain.h"
#include "ui/window/dialogs/prompts.h"
#include "ui/window/preferences.h"
#include "ui/window/session.h"

#include <QCheckBox>
#include <QLineEdit>

namespace regwatch::ui {
namespace {

keychain::Done showingFailureIn(QWidget* window)
{
    return [window](const std::optional<Error>& error) {
        if (error)
            showFailure(window, error->message());
    };
}

} // namespace

ConnectDialog::ConnectDialog(Session* session, QWidget* parent)
    : FormDialog(parent, tr("Connect to a server"), tr("Connect")), session_(session),
      address_(new QLineEdit(session->isAttached() ? session->feed()->source()->url()
                                                   : Preferences().lastServer())),
      token_(new QLineEdit), keep_(new QCheckBox(tr("Keep the token in the desktop's keychain")))
{
    address_->setObjectName("address");
    address_->setPlaceholderText("http://localhost:8080");
    address_->selectAll();
    token_->setObjectName("token");
    token_->setEchoMode(QLineEdit::Password);

    add(labelled(tr("Address"), address_));
    add(labelled(tr("Token"), token_));
    add(keep_);
    add(Label::paragraph(tr("With a viewer's token you can look, but not act.")));
    if (session->embedded())
        add(Label::paragraph(tr("The built-in server keeps running meanwhile.")));
    for (QLineEdit* field : {address_, token_})
        connect(field, &QLineEdit::textChanged, this, &ConnectDialog::stopTrying);
    connect(address_, &QLineEdit::textChanged, this, &ConnectDialog::describeToken);
    describeToken();

    if (session->isRefused())
        showProblem(session->feed()->connectionError()->cause());
    (session->isRefused() ? token_ : address_)->setFocus();
}

void ConnectDialog::reject()
{
    stopTrying();
    FormDialog::reject();
}

void ConnectDialog::stopTrying()
{
    attempt_.reset();
    showProblem({});
    setTrying(false);
}

void ConnectDialog::setTrying(bool isTrying)
{
    setHeading(tr("Connect to a server"), isTrying ? tr("Connecting…") : tr("Connect"));
    submitButton()->setEnabled(!isTrying);
}

QUrl ConnectDialog::address() const
{
    return parseServerUrl(address_->text().trimmed().isEmpty() ? address_->placeholderText()
                                                               : address_->text());
}

void ConnectDialog::describeToken()
{
    bool isKept = false;
    errorOf([&] { isKept = keychain::hasToken(address()); }); // an unfinished address has none
    if (isKept)
        keep_->setChecked(true);
    token_->setPlaceholderText(isKept ? tr("The one in the keychain")
                                      : tr("Only if the server asks for one"));
}

void ConnectDialog::submit()
{
    stopTrying();
    QUrl url;
    if (const std::optional<Error> error = errorOf([&] { url = address(); }))
        return showProblem(error->message());

    setTrying(true);
    attempt_ = std::make_unique<QObject>();
    // At once, so that the token of a server that is gone can be forgotten too.
    if (keychain::hasToken(url) && !keep_->isChecked())
        keychain::forgetToken(url, parentWidget(), showingFailureIn(parentWidget()));
    if (const QString typed = token_->text().trimmed(); !typed.isEmpty() || !keychain::hasToken(url))
        return tryToken(url, typed, !typed.isEmpty());
    keychain::readToken(url, attempt_.get(), [this, url](const Result<QString>& kept) {
        if (kept)
            return tryToken(url, *kept, false);
        setTrying(false);
        showProblem(kept.error().message());
    });
}

void ConnectDialog::tryToken(const QUrl& url, const QString& token, bool isNew)
{
    auto* candidate = new RemoteSource(url, token, attempt_.get());
    candidate->fetchStatus(this, [=, this](const Result<Status>& status) {
        setTrying(false);
        if (!status)
            return showProblem(status.error().cause());
        if (isNew && keep_->isChecked())
            keychain::keepToken(url, token, parentWidget(), showingFailureIn(parentWidget()));
        remember(url);
        session_->attach(url, token);
        accept();
    });
}

void ConnectDialog::remember(const QUrl& url) const
{
    // Were the built-in server taken for another, the next launch would wait for it in place of starting it.
    const bool isBuiltIn =
        session_->builtIn() && session_->embedded() && session_->builtIn()->network().isAt(url);
    Preferences().setLastServer(url.toString());
    Preferences().setReconnects(!isBuiltIn);
}

} // namespace regwatch::ui
