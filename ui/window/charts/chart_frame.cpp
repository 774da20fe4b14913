#include "ui/window/charts/chart_frame.h"

#include "ui/window/dialogs/prompts.h"
#include "ui/window/widgets/label.h"

#include <QAction>
#include <QPainter>
#include <QSaveFile>

namespace regwatch::ui {
namespace {

constexpr QMargins chartPadding{12, 8, 12, 6};

} // namespace

ChartFrame::ChartFrame(QWidget* chart, QString title, QString explanation)
    : chart_(chart), title_(std::move(title)), explanation_(std::move(explanation))
{
    chart->setAccessibleName(title_);
    chart->setContextMenuPolicy(Qt::ActionsContextMenu);
    chart->addAction(tr("Save as PNG…"), chart, [chart] { saveImage(chart); });
}

QRect ChartFrame::body() const
{
    if (title_.isEmpty())
        return chart_->rect();
    return (chart_->rect() - chartPadding).adjusted(0, 2 * chart_->fontMetrics().height() + 7, 0, 0);
}

void ChartFrame::paint(QPainter* painter) const
{
    QRect line = chart_->rect() - chartPadding;
    line.setHeight(chart_->fontMetrics().height());
    const auto write = [&](const QString& text, const QFont& font, Tone tone) {
        painter->setFont(font);
        painter->setPen(colorOf(tone, chart_->palette()));
        painter->drawText(line, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
        line.translate(0, line.height() + 2);
    };
    write(title_, scaledFont(chart_->font(), 1, QFont::DemiBold), nullptr);
    write(explanation_, scaledFont(chart_->font(), 0.92), &Colors::dimmed);
}

void ChartFrame::saveImage(QWidget* chart)
{
    const double scale = std::max(2.0, chart->devicePixelRatioF()); // sharp enough for a report
    QImage image(chart->size() * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    chart->render(&image);
    askWhereToSave(chart, tr("Save Chart"), "chart", {{tr("PNG image"), "png"}},
                   [chart, image](const QString& path) {
                       QSaveFile file(path);
                       if (!file.open(QIODevice::WriteOnly) || !image.save(&file, "PNG") || !file.commit())
                           showFailure(chart, tr("Cannot write %1: %2").arg(path, file.errorString()));
                   });
}

} // namespace regwatch::ui
