#include "ui/views/register_selection.h"

#include <algorithm>

namespace regwatch::ui {

RegisterSelection::RegisterSelection(RegisterModel* model, QObject* parent)
    : QItemSelectionModel(model, parent), model_(model)
{
    connect(model, &RegisterModel::rearranged, this, &RegisterSelection::dropHidden);
}

Slot RegisterSelection::firstFrom(Slot slot) const
{
    const auto found =
        std::find_if(marks_.begin() + slot, marks_.end(), [](uint8_t mark) { return mark & Selected; });
    return found == marks_.end() ? noSlot : Slot(found - marks_.begin());
}

void RegisterSelection::setRowsOnScreen(int first, int last)
{
    if (first == firstOnScreen_ && last == lastOnScreen_)
        return;
    firstOnScreen_ = first;
    lastOnScreen_ = last;
    mirror();
}

void RegisterSelection::select(const QItemSelection& selection, SelectionFlags command)
{
    if (!command.testAnyFlags(Clear | Select | Deselect | Toggle))
        return;

    marks_.resize(model_->feed().rows().slotCount());
    const uint8_t kept = command.testFlag(Clear) ? 0 : (command.testFlag(Current) ? Settled : Selected);
    for (uint8_t& mark : marks_)
        mark = (mark & kept) ? Selected | Settled : 0;

    for (const QItemSelectionRange& range : selection) {
        if (!range.isValid() || !command.testAnyFlags(Select | Deselect | Toggle))
            continue;
        for (int row = range.top(), bottom = range.bottom(); row <= bottom; ++row) {
            uint8_t& mark = marks_[model_->slotAt(row)];
            const bool selected = command.testFlag(Toggle) ? !(mark & Settled) : command.testFlag(Select);
            mark = (mark & Settled) | (selected ? Selected : 0);
        }
    }
    count_ = std::ranges::count_if(marks_, [](uint8_t mark) { return mark & Selected; });
    mirror();
    emit chosen();
}

void RegisterSelection::dropHidden()
{
    const qsizetype before = count_;
    for (Slot slot = 0; slot < marks_.size(); ++slot) {
        if (marks_[slot] != 0 && model_->rowOfSlot(slot) < 0)
            count_ -= std::exchange(marks_[slot], 0) & Selected;
    }
    Q_ASSERT(count_ >= 0 && count_ <= model_->rowCount());
    mirror();
    if (count_ != before)
        emit shrunk();
}

void RegisterSelection::mirror()
{
    QItemSelection shown;
    const auto add = [&](int first, int last) {
        shown.select(model_->index(first, 0), model_->index(last, RegisterModel::ColumnCount - 1));
    };
    for (int row = firstOnScreen_; row <= lastOnScreen_; ++row) {
        const int first = row;
        while (row <= lastOnScreen_ && contains(model_->slotAt(row)))
            ++row;
        if (row > first)
            add(first, row - 1);
    }
    // hasSelection() must be true, or else clearSelection() would do nothing.
    if (shown.isEmpty() && count_ > 0) {
        const int row = model_->rowOfSlot(any());
        add(row, row);
    }
    QItemSelectionModel::select(shown, ClearAndSelect);
}

} // namespace regwatch::ui
