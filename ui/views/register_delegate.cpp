#include "ui/views/register_delegate.h"

#include "core/base/text.h"
#include "core/json/json_reader.h"
#include "core/text/json_text.h"
#include "ui/format/format.h"
#include "ui/models/register_text.h"
#include "ui/style/theme.h"
#include "ui/views/flat_header.h"
#include "ui/views/mark.h"

#include <QPainter>
#include <QtMath>

namespace regwatch::ui {
namespace {

void fillRounded(QPainter& painter, const QRectF& rect, const QColor& color, double radius)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(rect, radius, radius);
}

QColor urgencyColor(Urgency urgency, const Colors& colors)
{
    switch (urgency) {
    case Urgency::OnTime:
        return colors.ok;
    case Urgency::Late:
        return colors.late;
    case Urgency::Critical:
        return colors.critical;
    case Urgency::Expired:
        break;
    }
    return colors.dimmed;
}

/// The colour of the gravest finding that is not ending, if there is one.
Tone toneOfFindings(const Row& row)
{
    const auto has = [&row](Finding::Stage stage) {
        return std::ranges::count(row.findings, stage, &Finding::stage) > 0;
    };
    return has(Finding::Stage::Broken)    ? &Colors::critical
           : has(Finding::Stage::Pending) ? &Colors::late
                                          : nullptr;
}

std::pair<Mark, Tone> markOf(const Register& row, bool isMuted)
{
    const Tone ofFindings = toneOfFindings(row);
    const bool isSilent = row.missing || row.isOverdue();
    if (isMuted && (isSilent || ofFindings))
        return {Mark::CrossedRing, &Colors::dimmed};
    if (isSilent)
        return {Mark::Triangle, row.missing ? &Colors::critical : &Colors::late};
    if (row.state != State::Active)
        return {Mark::Ring, &Colors::dimmed};
    return ofFindings ? std::pair(Mark::Square, ofFindings) : std::pair(Mark::Disc, &Colors::ok);
}

} // namespace

struct RegisterDelegate::Cell {
    QPainter& painter;
    QRect room; ///< what is still free
    const Register& entry;
    RegisterText text;
    Colors colors;
    QColor background;
    QColor textColor;
};

void RegisterDelegate::setFont(const QFont& font)
{
    em_ = QFontMetrics(font).height();
    text_.setFont(font);
    longestCountdown_ = text_.width(format::countdown(59min + 59s));
    QFont smaller = font;
    smaller.setPointSizeF(QFontInfo(font).pointSizeF() * 0.86);
    badgeText_.setFont(smaller);
}

int RegisterDelegate::usualWidth(int column) const
{
    switch (RegisterModel::Column(column)) {
    case RegisterModel::TtlColumn:
        return 4 * em_ + longestCountdown_;
    case RegisterModel::UpdatedColumn:
        return em_ + std::max(text_.width(format::age(59min)), text_.width(format::age({})));
    case RegisterModel::NameColumn:
        return 10 * em_;
    case RegisterModel::StateColumn:
    case RegisterModel::ValueColumn:
        break;
    }
    return 6 * em_;
}

int RegisterDelegate::widthFor(const RegisterText& text, int column) const
{
    const Register& entry = text.entry();
    int width = 2 * FlatHeader::padding;
    switch (RegisterModel::Column(column)) {
    case RegisterModel::NameColumn:
        return width + text_.width(text.name());
    case RegisterModel::ValueColumn:
        // Those that change all the time are measured in the parts that were painted, whose layouts are kept.
        for (const QString& part : {format::value(entry.shownValue()), unitOf(entry.metadata)})
            width += text_.width(part) + em_ / 4;
        return entry.request.isEmpty() ? width : width + text_.width("→ " + format::value(entry.request));
    case RegisterModel::TtlColumn:
        return width + text_.width(text.countdown()) + (entry.state == State::Active ? 2 * em_ : 0);
    case RegisterModel::StateColumn:
        for (const Badge& badge : text.badges())
            width += badgeText_.width(badge.label) + 2 * (em_ / 3) + 3;
        return width + text_.width(format::stateName(entry)) + 3 * em_ / 2;
    case RegisterModel::UpdatedColumn:
        break;
    }
    return usualWidth(column);
}

int RegisterDelegate::paintsPerSecond(const Register& entry, Time now, int columnWidth) const
{
    constexpr int most = 10; // the last two seconds count in tenths
    constexpr double pixelsPerPaint = 2;
    if (entry.state != State::Active || columnWidth == 0)
        return 0;
    if (entry.deadline() - now < 2500ms)
        return most;
    const int barLength = columnWidth - 2 * FlatHeader::padding - longestCountdown_;
    return std::min(most, qCeil(barLength / pixelsPerPaint / toSeconds(std::max<Duration>(entry.ttl, 1s))));
}

QSize RegisterDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const
{
    const QVariant data = index.data(RegisterModel::RegisterRole);
    return {data.isValid() ? widthFor(data.value<RegisterText>(), index.column()) : 0, rowHeight()};
}

void RegisterDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                             const QModelIndex& index) const
{
    const QVariant data = index.data(RegisterModel::RegisterRole);
    if (!data.isValid())
        return;
    const auto text = data.value<RegisterText>();

    Colors colors = Colors::of(option.palette);
    const bool stale = text.isStale();
    if (stale)
        colors.ok = colors.dimmed; // green would claim that the device is still alive
    if (text.isMuted())
        colors.critical = colors.late = colors.dimmed; // maintenance must not look like an outage
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const QRect& rect = option.rect;
    Cell cell{.painter = *painter,
              .room = rect.adjusted(FlatHeader::padding, 0, -FlatHeader::padding / 2, -1),
              .entry = text.entry(),
              .text = text,
              .colors = colors,
              .background = selected ? colors.tint(colors.accent) : colors.surface,
              .textColor = text.entry().state == State::Active && !stale
                               ? option.palette.color(QPalette::Text)
                               : colors.dimmed};

    painter->save();
    if (selected)
        painter->fillRect(rect, cell.background);
    painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1,
                      blend(cell.background, colors.dimmed, 0.12));
    if (selected && index.column() == RegisterModel::NameColumn)
        painter->fillRect(rect.left(), rect.top(), 3, rect.height(), colors.accent);
    if (!selected && option.state.testFlag(QStyle::State_HasFocus)) {
        painter->setPen(QPen(colors.accent, 1, Qt::DotLine));
        painter->drawRect(rect.adjusted(0, 0, -1, -1));
    }
    painter->setRenderHint(QPainter::Antialiasing);

    switch (RegisterModel::Column(index.column())) {
    case RegisterModel::NameColumn:
        paintName(cell);
        break;
    case RegisterModel::ValueColumn:
        paintValue(cell);
        break;
    case RegisterModel::TtlColumn:
        paintCountdown(cell);
        break;
    case RegisterModel::StateColumn:
        paintState(cell);
        break;
    case RegisterModel::UpdatedColumn:
        text_.draw(*painter, cell.room, cell.text.lastUpdate(), colors.dimmed);
    }
    painter->restore();
}

void RegisterDelegate::paintName(Cell& cell) const
{
    // The last part tells neighbours apart, so it stands out and is the last to be shortened.
    const QString name = cell.text.name();
    const QString leaf = name.sliced(name.lastIndexOf(u'.') + 1);
    if (text_.width(leaf) + 2 * em_ > cell.room.width() || name.isRightToLeft()) {
        text_.draw(cell.painter, cell.room, name, cell.textColor, Qt::ElideMiddle);
        return;
    }
    QRect branchRoom = cell.room.adjusted(0, 0, -text_.width(leaf), 0);
    text_.draw(cell.painter, branchRoom, name.chopped(leaf.size()),
               blend(cell.colors.dimmed, cell.textColor, 0.15), Qt::ElideMiddle);
    cell.room.setLeft(branchRoom.left());
    text_.draw(cell.painter, cell.room, leaf, cell.textColor);
}

void RegisterDelegate::paintValue(Cell& cell) const
{
    const Register& entry = cell.entry;
    const auto append = [&](const QString& text, const QColor& color) {
        text_.draw(cell.painter, cell.room, text, color);
        cell.room.setLeft(cell.room.left() + em_ / 4);
    };
    const Tone tone = entry.held.isEmpty() ? toneOfFindings(entry) : &Colors::accent;
    append(format::value(entry.shownValue()), tone ? cell.colors.*tone : cell.textColor);
    if (typeOf(view(entry.shownValue())) == JsonType::Number)
        append(unitOf(entry.metadata), cell.colors.dimmed);
    if (!entry.request.isEmpty())
        append("→ " + format::value(entry.request), cell.colors.accent);
}

void RegisterDelegate::paintCountdown(Cell& cell) const
{
    const Time now = cell.text.now();
    const Urgency urgency = cell.entry.urgency(now);
    const QColor color = urgencyColor(urgency, cell.colors);
    const bool calm = urgency == Urgency::OnTime;
    const QString text = cell.text.countdown();

    // A full bar would vouch for a register that nothing may be watching.
    if (urgency != Urgency::Expired && !isEndless(cell.entry.ttl)) {
        const int gap = em_ / 2;
        const int textWidth = std::max(text_.width(text), longestCountdown_);
        const int length = std::max(em_, cell.room.width() - textWidth - gap);
        const int height = std::max(4, em_ / 3);
        // Amber that is dark enough for text looks brown as a bar.
        const QColor fill = urgency == Urgency::Late && !cell.text.isMuted()
                                ? QColor(0xE8A020)
                                : blend(cell.background, color, calm ? 0.7 : 1);
        const int top = cell.room.center().y() + 1 - height / 2; // on a whole pixel
        QRectF bar(cell.room.left(), top, length, height);
        fillRounded(cell.painter, bar, blend(cell.background, calm ? cell.colors.dimmed : fill, 0.22),
                    height / 2.0);
        bar.setWidth(length * cell.entry.fractionLeft(now));
        fillRounded(cell.painter, bar, fill, height / 2.0);
        cell.room.setLeft(cell.room.left() + length + gap);
    }
    text_.draw(cell.painter, cell.room, text, calm ? cell.textColor : color);
}

void RegisterDelegate::paintState(Cell& cell) const
{
    const int size = em_ / 2;
    const auto [mark, tone] = markOf(cell.entry, cell.text.isMuted());
    paintMark(cell.painter, QRect(cell.room.left(), cell.room.center().y() + 1 - size / 2, size, size), mark,
              cell.colors.*tone);
    cell.room.setLeft(cell.room.left() + size + em_ / 2 - 1);
    text_.draw(cell.painter, cell.room, format::stateName(cell.entry),
               mark == Mark::Triangle ? cell.colors.*tone : cell.textColor);
    cell.room.setLeft(cell.room.left() + em_ / 2);
    paintBadges(cell);
}

void RegisterDelegate::paintBadges(Cell& cell) const
{
    const int inset = em_ / 3;
    const QList<Badge> badges = cell.text.badges();
    for (qsizetype i = 0; i < badges.size(); ++i) {
        const QColor color = cell.colors.*badges[i].tone;
        const int width = badgeText_.width(badges[i].label) + 2 * inset;
        const int neededForMore = i + 1 < badges.size() ? badgeText_.width("+9") + 3 : 0;
        if (width + neededForMore > cell.room.width()) {
            badgeText_.draw(cell.painter, cell.room, u'+' + QString::number(badges.size() - i), color);
            return;
        }
        QRect pill(cell.room.left(), cell.room.center().y() + 1 - (em_ + 1) / 2, width, em_ + 1);
        fillRounded(cell.painter, pill, blend(cell.background, color, 0.14), 4);
        pill.setLeft(pill.left() + inset);
        badgeText_.draw(cell.painter, pill, badges[i].label, color);
        cell.room.setLeft(cell.room.left() + width + 3);
    }
}

} // namespace regwatch::ui
