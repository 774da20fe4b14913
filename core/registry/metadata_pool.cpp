#include "core/registry/metadata_pool.h"

namespace regwatch {

uint32_t MetadataPool::acquire(std::string_view text)
{
    if (text.empty())
        return 0;
    if (const auto known = ids_.find(text); known != ids_.end()) {
        ++items_[known->second].users;
        return known->second;
    }
    if (unused_.empty()) {
        unused_.push_back(uint32_t(items_.size()));
        items_.emplace_back();
    }
    const uint32_t id = unused_.back();
    unused_.pop_back();
    items_[id] = {toBytes(text), 1};
    ids_.emplace(view(items_[id].text), id);
    bytes_ += text.size() + overhead;
    return id;
}

void MetadataPool::release(uint32_t id)
{
    Q_ASSERT(id == 0 || items_[id].users > 0);
    if (id == 0 || --items_[id].users > 0)
        return;
    bytes_ -= items_[id].text.size() + overhead;
    ids_.erase(view(items_[id].text));
    items_[id] = {};
    unused_.push_back(id);
}

size_t MetadataPool::costOf(std::string_view text) const
{
    return text.empty() || ids_.contains(text) ? 0 : text.size() + overhead;
}

size_t MetadataPool::refundOf(uint32_t id) const
{
    return items_[id].users == 1 ? items_[id].text.size() + overhead : 0;
}

} // namespace regwatch
