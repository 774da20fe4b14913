#include "ui/window/widgets/json_view.h"

#include "core/text/json_text.h"
#include "ui/window/widgets/label.h"

#include <QLocale>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSyntaxHighlighter>

namespace regwatch::ui {
namespace {

class JsonHighlighter : public QSyntaxHighlighter {
public:
    explicit JsonHighlighter(QPlainTextEdit* editor) : QSyntaxHighlighter(editor->document()), editor_(editor)
    {
        editor->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::PaletteChange)
            rehighlight();
        return false;
    }

    void highlightBlock(const QString& line) override
    {
        if (line.size() > largestShownJson)
            return;
        static const QRegularExpression token(R"(("(?:[^"\\]++|\\.)*+"?)(\s*:)?|[-+.\w]+)");
        const Colors colors = Colors::of(editor_->palette());
        for (const QRegularExpressionMatch& match : token.globalMatch(line)) {
            const bool isKey = match.hasCaptured(2);
            const bool isString = match.hasCaptured(1);
            if (!isKey)
                setFormat(match.capturedStart(), match.capturedLength(),
                          isString ? colors.ok : colors.accent);
        }
    }

private:
    QPlainTextEdit* editor_;
};

} // namespace

void highlightJson(QPlainTextEdit* editor)
{
    editor->setFont(codeFont());
    editor->setTabChangesFocus(true);
    new JsonHighlighter(editor);
}

JsonView::JsonView(const QString& accessibleName, int mostLines) : mostLines_(mostLines)
{
    setAccessibleName(accessibleName);
    setReadOnly(true);
    setFrameShape(NoFrame);
    viewport()->setBackgroundRole(QPalette::Window); // so that it does not look like a field
    document()->setDocumentMargin(6);
    setUndoRedoEnabled(false);
    highlightJson(this);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &JsonView::fitHeight);
    fitHeight();
}

void JsonView::setJson(const QByteArray& json)
{
    if (json == json_)
        return;
    json_ = json;
    QString text = readableJson(indentedJson(json.left(largestShownJson)).toUtf8());
    if (json.size() > largestShownJson || text.size() > 2 * largestShownJson) {
        text.truncate(2 * largestShownJson);
        text += "…\n" +
                tr("(%1 in all; Copy Value takes the whole)").arg(locale().formattedDataSize(json.size()));
    }
    const int position = verticalScrollBar()->value();
    setPlainText(text);
    verticalScrollBar()->setValue(position);
}

bool JsonView::event(QEvent* event)
{
    // A read-only editor leaves Ctrl+C to the menu, which would copy the register's name.
    if (event->type() == QEvent::ShortcutOverride && textCursor().hasSelection() &&
        static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy)) {
        event->accept();
        return true;
    }
    return QPlainTextEdit::event(event);
}

void JsonView::fitHeight()
{
    const int lines = std::clamp(int(document()->size().height()), 1, mostLines_); // this layout counts lines
    const double padding = 2 * document()->documentMargin();
    setFixedHeight(qCeil(lines * qCeil(QFontMetricsF(font()).lineSpacing()) + padding) + 2);
}

} // namespace regwatch::ui
