#include "ui/window/dialogs/heartbeat_dialog.h"

#include "core/base/names.h"
#include "core/protocol/heartbeat.h"
#include "core/text/duration.h"
#include "ui/window/session.h"
#include "ui/window/widgets/copy_field.h"

#include <QLineEdit>

namespace regwatch::ui {

HeartbeatDialog::HeartbeatDialog(const Session* session, QWidget* parent)
    : FormDialog(parent, tr("Heartbeat URL"), {}), session_(session), name_(new QLineEdit("cron.backup")),
      ttl_(new QLineEdit("25h")), url_(new CopyField(tr("Heartbeat URL")))
{
    name_->setObjectName("name");
    ttl_->setObjectName("ttl");
    add(Label::paragraph(
        tr("Have a job or a device fetch this URL each time it runs. The first fetch creates the "
           "register, and you are alerted when the next does not come in time."),
        nullptr));
    add(row({{labelled(tr("Name"), name_), 2}, {labelled(tr("Longest silence"), ttl_), 1}}, 10));
    add(url_);
    for (QLineEdit* field : {name_, ttl_})
        connect(field, &QLineEdit::textChanged, this, &HeartbeatDialog::refresh);
    name_->selectAll();
    name_->setFocus();
    refresh();
}

void HeartbeatDialog::refresh()
{
    try {
        const QByteArray name = name_->text().trimmed().toUtf8();
        checkName(view(name));
        const QString ttl = formatDuration(parseTtl(ttl_->text().toStdString()));
        const auto [url, token] = session_->deviceAccess();
        url_->setText(url + heartbeatPath(name) + "?ttl=" + ttl.toUtf8().toPercentEncoding() +
                      (token.isEmpty() ? "" : "&token=" + token.toUtf8().toPercentEncoding("$")));
        showProblem({});
    } catch (const Error& error) {
        url_->setText({});
        showProblem(error.message());
    }
}

} // namespace regwatch::ui
