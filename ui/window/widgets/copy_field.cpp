#include "ui/window/widgets/copy_field.h"

#include "ui/window/widgets/label.h"
#include "ui/window/widgets/layouts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTimer>

namespace regwatch::ui {

CopyField::CopyField(const QString& accessibleName)
    : text_(new QPlainTextEdit), copy_(copyButton(tr("Copy"), [this] { return text(); }))
{
    text_->setAccessibleName(accessibleName);
    text_->setReadOnly(true);
    text_->setTabChangesFocus(true);
    text_->setFont(codeFont());
    text_->setFixedHeight(text_->fontMetrics().lineSpacing() * 3 + 16);
    setLayout(row({{text_, 1}, copy_}));
    setFocusProxy(text_);
    layout()->setAlignment(copy_, Qt::AlignTop);
}

void CopyField::setText(const QString& text)
{
    text_->setPlainText(text);
    copy_->setEnabled(!text.isEmpty());
}

QString CopyField::text() const
{
    return text_->toPlainText();
}

QPushButton* copyButton(const QString& label, std::function<QString()> text)
{
    auto* button = new QPushButton(label);
    QObject::connect(button, &QPushButton::clicked, button, [button, label, text = std::move(text)] {
        QGuiApplication::clipboard()->setText(text());
        button->setMinimumWidth(button->width());
        button->setText(CopyField::tr("Copied"));
        QTimer::singleShot(1500, button, [button, label] { button->setText(label); });
    });
    return button;
}

} // namespace regwatch::ui
