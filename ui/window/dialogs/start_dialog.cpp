#include "ui/window/dialogs/start_dialog.h"

#include "core/base/error_of.h"
#include "ui/window/desktop/built_in_server.h"
#include "ui/window/preferences.h"
#include "ui/window/session.h"

#include <QUrl>

namespace regwatch::ui {
namespace {

/// A port in use is a Conflict, and a store in use is Unavailable.
bool isInUse(const Error& error)
{
    return error.kind() == Error::Kind::Conflict || error.kind() == Error::Kind::Unavailable;
}

} // namespace

StartDialog* StartDialog::showBuiltIn(Session* session, QWidget* parent)
{
    const std::optional<Error> error = start(session, NetworkSettings::saved());
    if (!error)
        return nullptr;
    auto* dialog = new StartDialog(session, *error, parent);
    dialog->open();
    return dialog;
}

std::optional<Error> StartDialog::start(Session* session, const NetworkSettings& settings)
{
    return errorOf([&] {
        if (!session->embedded())
            session->builtIn()->serve(settings);
        Preferences().setReconnects(false);
        session->showEmbedded();
    });
}

StartDialog::StartDialog(Session* session, const Error& error, QWidget* parent)
    : FormDialog(parent,
                 isInUse(error) ? tr("Is regwatch already running?") : tr("The built-in server cannot start"),
                 isInUse(error) ? tr("Show That Server") : QString()),
      session_(session)
{
    if (isInUse(error)) {
        add(Label::paragraph(
            tr("If a regwatch server is running on port %1 of this computer, this window can "
               "show it.")
                .arg(NetworkSettings::saved().port),
            nullptr));
    }
    if (error.kind() == Error::Kind::Conflict || error.kind() == Error::Kind::Invalid) {
        add(Label::paragraph(
            tr("The built-in server can start on a free port, for this computer only. You can "
               "then choose its port in the server settings."),
            nullptr));
        connect(addButton(tr("Use a Free Port")), &QPushButton::clicked, this, [this] {
            if (const std::optional<Error> failure = start(session_, {.port = 0}))
                return showProblem(failure->cause());
            accept();
        });
    }
    add(Label::paragraph(tr("The cause: %1").arg(error.cause())));
}

void StartDialog::submit()
{
    const QUrl url("http://localhost:" + QString::number(NetworkSettings::saved().port));
    Preferences().setLastServer(url.toString());
    Preferences().setReconnects(true);
    session_->attachWithKeptToken(url);
    accept();
}

} // namespace regwatch::ui
