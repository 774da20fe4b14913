#include "ui/window/help/manual_page.h"

#include "ui/window/widgets/label.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace regwatch::ui {
namespace {

/// The name by which Markdown links to a heading.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

} // namespace

ManualPage::ManualPage()
{
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, &ManualPage::follow);
}

void ManualPage::follow(const QUrl& link)
{
    const QUrl target = source().resolved(link);
    if (target.scheme() != "qrc")
        QDesktopServices::openUrl(target);
    else if (QFileInfo(':' + target.path()).isFile())
        setSource(target);
}

void ManualPage::doSetSource(const QUrl& url, QTextDocument::ResourceType type)
{
    QTextBrowser::doSetSource(url, type);
    typeset();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == url.fragment()) {
            moveCursor(QTextCursor::End); // so that the heading comes in at the top
            setTextCursor(QTextCursor(block));
        }
    }
}

/// Qt reads Markdown without margins, fits no picture to the page, and names no heading.
void ManualPage::typeset()
{
    const Colors colors = Colors::of(palette());
    const int line = fontMetrics().height();
    QTextCursor edit(document());
    edit.beginEditBlock();
    document()->setDocumentMargin(line);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(line * 1.2);
            format.setBottomMargin(line * 0.5);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(palette().window());
            format.setNonBreakableLines(false);
        }
        QTextCursor(block).setBlockFormat(format);

        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            QTextCharFormat text = range.format;
            if (text.isImageFormat()) {
                const QString path = source().resolved(text.stringProperty(QTextFormat::ImageName)).path();
                QImage image(':' + path);
                const int width = std::min(image.width(), viewport()->width() - 4 * line);
                image = image.scaledToWidth(int(width * devicePixelRatio()), Qt::SmoothTransformation);
                image.setDevicePixelRatio(devicePixelRatio());
                document()->addResource(QTextDocument::ImageResource,
                                        text.stringProperty(QTextFormat::ImageName), image);
            } else if (text.fontFixedPitch() || text.fontFamilies().toStringList() == codeFont().families()) {
                text.setFont(codeFont(), QTextCharFormat::FontPropertiesSpecifiedOnly);
            }
            edit.setPosition(block.position() + range.start);
            edit.setPosition(edit.position() + range.length, QTextCursor::KeepAnchor);
            edit.setCharFormat(text);
        }
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(colors.border);
            format.setCellPadding(5);
            format.setTopMargin(line * 0.5);
            format.setBottomMargin(line * 0.5);
            table->setFormat(format);
        }
    }
    edit.endEditBlock();
}

} // namespace regwatch::ui
