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
    connect(this, &QTextBrowser::sourceChanged, this, &ManualPage::typeset);
    connect(this, &QTextBrowser::sourceChanged, this, &ManualPage::goToHeading);
}

void ManualPage::follow(const QUrl& link)
{
    const QUrl target = source().resolved(link);
    if (target.scheme() != "qrc")
        QDesktopServices::openUrl(target);
    else if (QFileInfo(':' + target.path()).isFile())
        setSource(target);
}

QVariant ManualPage::loadResource(int type, const QUrl& name)
{
    QVariant data = QTextBrowser::loadResource(type, name);
    if (type == QTextDocument::HtmlResource) // as which Qt takes any file that is not Markdown
        return "<pre>" + data.toString().toHtmlEscaped() + "</pre>";
    if (type != QTextDocument::ImageResource)
        return data;
    // Qt would dither a picture that has a palette when it scales it.
    QImage picture = QImage::fromData(data.toByteArray()).convertToFormat(QImage::Format_RGB32);
    const int width = std::min(picture.width(), viewport()->width() - 4 * fontMetrics().height());
    picture = picture.scaledToWidth(int(width * devicePixelRatio()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatio());
    return picture;
}

/// Qt makes no anchors for the headings of Markdown.
void ManualPage::goToHeading(const QUrl& url)
{
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == url.fragment()) {
            moveCursor(QTextCursor::End); // so that the heading comes in at the top
            setTextCursor(QTextCursor(block));
        }
    }
}

/// Qt sets Markdown without margins, and its code in a size of its own.
void ManualPage::typeset()
{
    const Colors colors = Colors::of(palette());
    const QFont code = codeFont();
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

        for (QTextLayout::FormatRange range : block.textFormats()) {
            if (!range.format.fontFixedPitch() &&
                range.format.fontFamilies().toStringList() != code.families())
                continue;
            range.format.setFont(code, QTextCharFormat::FontPropertiesSpecifiedOnly);
            edit.setPosition(block.position() + range.start);
            edit.setPosition(edit.position() + range.length, QTextCursor::KeepAnchor);
            edit.setCharFormat(range.format);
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
