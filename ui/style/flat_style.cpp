#include "ui/style/flat_style.h"

#include "ui/style/theme.h"

#include <QLineEdit>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace regwatch::ui {
namespace {

QColor controlOutline(const QStyleOption& option, bool isFocused)
{
    const Colors colors = Colors::of(option.palette);
    if (!(option.state & QStyle::State_Enabled))
        return colors.border;
    return isFocused ? colors.accent : blend(colors.border, colors.dimmed, 0.25);
}

bool isPrimaryButton(const QStyleOption* option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button && button->features & QStyleOptionButton::DefaultButton &&
           option->state & QStyle::State_Enabled;
}

void paintButtonPanel(const QStyleOption* option, QPainter* painter)
{
    const Colors colors = Colors::of(option->palette);
    const QStyle::State state = option->state;
    const bool isOn = state & QStyle::State_On;
    const bool isHovered = state & QStyle::State_MouseOver && state & QStyle::State_Enabled;
    const bool isFocused = state & QStyle::State_HasFocus && state & QStyle::State_KeyboardFocusChange;
    const bool isPrimary = isPrimaryButton(option);
    const QColor background = isPrimary ? colors.accent : isOn ? colors.tint(colors.accent) : colors.surface;
    const double darkening = state & QStyle::State_Sunken ? 0.14 : isHovered ? 0.06 : 0;
    const bool isBare = state & QStyle::State_AutoRaise && !isFocused;
    paintBox(painter, option->rect, blend(background, option->palette.color(QPalette::Text), darkening),
             isBare ? Qt::transparent : controlOutline(*option, isFocused || isOn || isPrimary));
    if (isPrimary && isFocused)
        paintBox(painter, option->rect.adjusted(2, 2, -2, -2), Qt::transparent, colors.surface, 2);
}

void paintChoice(const QStyleOption* option, QPainter* painter, bool isRound)
{
    const Colors colors = Colors::of(option->palette);
    const bool isOn = option->state & QStyle::State_On;
    const QColor mark = isOn && option->state & QStyle::State_Enabled ? colors.accent : colors.dimmed;
    const QRectF box = option->rect;
    paintBox(painter, box, isOn ? mark : colors.surface, mark, isRound ? box.height() / 2 : 3);
    if (!isOn)
        return;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(colors.surface, isRound ? 6 : 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->translate(box.center());
    if (isRound)
        painter->drawPoint(0, 0);
    else
        painter->drawPolyline(QPolygonF({{-3.2, 0.2}, {-1, 2.6}, {3.4, -2.6}}));
    painter->restore();
}

QRect bottomEdge(const QRect& area, int thickness = 1)
{
    return {area.left(), area.bottom() + 1 - thickness, area.width(), thickness};
}

class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        switch (element) {
        case PE_PanelButtonCommand:
        case PE_PanelButtonTool:
            return paintButtonPanel(option, painter);
        case PE_IndicatorCheckBox:
        case PE_IndicatorRadioButton:
            return paintChoice(option, painter, element == PE_IndicatorRadioButton);
        case PE_PanelLineEdit:
            if (const auto* field = qobject_cast<const QLineEdit*>(widget); !field || !field->hasFrame())
                break;
            return paintBox(painter, option->rect, option->palette.color(QPalette::Base),
                            controlOutline(*option, option->state & State_HasFocus));
        case PE_Frame:
            return paintBox(painter, option->rect, Qt::transparent,
                            controlOutline(*option, option->state & State_HasFocus), 2);
        case PE_PanelMenu:
        case PE_PanelScrollAreaCorner:
            return painter->fillRect(option->rect, option->palette.color(QPalette::Base));
        case PE_PanelTipLabel:
            return paintBox(painter, option->rect, option->palette.color(QPalette::ToolTipBase),
                            controlOutline(*option, false), 0);
        case PE_FrameMenu:
            return paintBox(painter, option->rect, Qt::transparent, controlOutline(*option, false), 0);
        case PE_FrameFocusRect:
            if (widget && (widget->inherits("QPushButton") || widget->inherits("QToolButton")))
                return; // their outline shows it
            break;
        case PE_FrameTabBarBase:
        case PE_FrameStatusBarItem:
            return;
        default:
            break;
        }
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        const auto colors = [option] { return Colors::of(option->palette); };
        switch (element) {
        case CE_Splitter:
            return painter->fillRect(option->rect, colors().border);
        case CE_ShapedFrame:
            if (qstyleoption_cast<const QStyleOptionFrame*>(option)->frameShape != QFrame::HLine)
                break;
            return painter->fillRect(option->rect, colors().border);
        case CE_MenuItem:
            if (qstyleoption_cast<const QStyleOptionMenuItem*>(option)->menuItemType !=
                QStyleOptionMenuItem::Separator)
                break;
            return painter->fillRect(bottomEdge(option->rect).translated(0, -option->rect.height() / 2),
                                     colors().border);
        case CE_MenuBarItem:
        case CE_MenuBarEmptyArea:
            QProxyStyle::drawControl(element, option, painter, widget);
            return painter->fillRect(bottomEdge(option->rect),
                                     option->palette.window()); // hides Fusion's line
        case CE_HeaderSection:
        case CE_HeaderEmptyArea:
            painter->fillRect(option->rect, colors().surface);
            return painter->fillRect(bottomEdge(option->rect), colors().border);
        case CE_HeaderLabel: {
            QStyleOptionHeader label = *qstyleoption_cast<const QStyleOptionHeader*>(option);
            label.palette.setColor(QPalette::ButtonText, colors().dimmed);
            label.state &= ~State_On;
            return QProxyStyle::drawControl(element, &label, painter, widget);
        }
        case CE_TabBarTabShape:
            if (option->state & (State_Selected | State_MouseOver)) {
                painter->fillRect(bottomEdge(option->rect.adjusted(8, 0, -8, 0), 2),
                                  option->state & State_Selected ? colors().accent : colors().border);
            }
            return;
        case CE_PushButtonLabel:
            if (isPrimaryButton(option)) {
                QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton*>(option);
                label.palette.setColor(QPalette::ButtonText, colors().surface);
                return QProxyStyle::drawControl(element, &label, painter, widget);
            }
            break;
        default:
            break;
        }
        QProxyStyle::drawControl(element, option, painter, widget);
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override
    {
        if (control != CC_ScrollBar)
            return QProxyStyle::drawComplexControl(control, option, painter, widget);
        const Colors colors = Colors::of(option->palette);
        const QColor thumb =
            blend(colors.surface, colors.dimmed, option->state & State_MouseOver ? 0.8 : 0.45);
        painter->fillRect(option->rect, colors.surface);
        paintBox(painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3),
                 thumb, thumb, 2.5);
    }

    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override
    {
        if (control == CC_ComboBox && part == SC_ComboBoxEditField)
            return QProxyStyle::subControlRect(control, option, part, widget).adjusted(3, 0, 0, 0);
        if (control != CC_ScrollBar)
            return QProxyStyle::subControlRect(control, option, part, widget);
        if (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine)
            return {};
        // Lay out a bar that is longer by its two arrows, and let those fall off its ends.
        QStyleOptionSlider longer = *qstyleoption_cast<const QStyleOptionSlider*>(option);
        const int arrow = pixelMetric(PM_ScrollBarExtent, option, widget);
        const QPoint shift = longer.orientation == Qt::Horizontal ? QPoint(arrow, 0) : QPoint(0, arrow);
        longer.rect.setBottomRight(longer.rect.bottomRight() + 2 * shift);
        return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-shift);
    }

    QRect subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const override
    {
        // In line with the text of a field of several lines.
        const int indent = element == SE_LineEditContents ? 3 : 0;
        return QProxyStyle::subElementRect(element, option, widget).adjusted(indent, 0, 0, 0);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override
    {
        const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        const int controlHeight = option ? std::max(option->fontMetrics.height() + 8, 26) : size.height();
        switch (type) {
        case CT_LineEdit:
            return {size.width(), controlHeight};
        case CT_ComboBox:
        case CT_PushButton:
        case CT_ToolButton:
            return {size.width() + 8, controlHeight};
        case CT_TabBarTab:
            return {size.width(), controlHeight + 6};
        default:
            return size;
        }
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        switch (metric) {
        case PM_SplitterWidth:
        case PM_MenuPanelWidth:
            return 1;
        case PM_MenuVMargin:
        case PM_ToolTipLabelFrameWidth:
            return 3;
        case PM_ScrollBarExtent:
            return 12;
        case PM_TabBarTabShiftVertical:
            return 0;
        default:
            return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* details) const override
    {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, details);
    }
};

} // namespace

void paintBox(QPainter* painter, const QRectF& area, const QColor& fill, const QColor& outline, double radius)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(outline);
    painter->setBrush(fill);
    painter->drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter->restore();
}

QStyle* createFlatStyle()
{
    return new FlatStyle;
}

} // namespace regwatch::ui
