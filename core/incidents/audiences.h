#pragma once

#include "core/text/name_filter.h"

#include <bitset>

namespace regwatch {

/// The configured channels, as far as it matters for what each is told.
class Audiences {
public:
    using Set = std::bitset<Configuration::mostChannels>; ///< by place in the configuration

    explicit Audiences(const QList<Channel>& channels) : channels_(channels)
    {
        Q_ASSERT(size_t(channels.size()) <= Configuration::mostChannels);
        for (const Channel& channel : channels)
            filters_.emplace_back(channel.registers);
    }

    const QList<Channel>& channels() const { return channels_; }
    /// Null if there is none.
    const Channel* find(const QByteArray& name) const
    {
        const auto found = std::ranges::find(channels_, name, &Channel::name);
        return found == channels_.end() ? nullptr : &*found;
    }
    /// Empty if there is no such channel.
    Set setOf(const QByteArray& name) const
    {
        const Channel* channel = find(name);
        return channel ? Set().set(size_t(channel - channels_.data())) : Set();
    }
    void forEach(Set set, auto visit) const
    {
        for (size_t place = 0; place < filters_.size(); ++place) {
            if (set[place])
                visit(channels_[qsizetype(place)]);
        }
    }
    Set hearing(std::string_view registerName) const
    {
        Set set;
        const FoldedText folded(registerName);
        for (size_t place = 0; place < filters_.size(); ++place)
            set[place] = filters_[place].matches(folded);
        return set;
    }
    /// False if there is no such channel.
    bool hearsAll(const QByteArray& name, const QList<QByteArray>& registerNames) const
    {
        const Channel* channel = find(name);
        return channel && std::ranges::all_of(registerNames, [&](const QByteArray& registerName) {
                   return filters_[size_t(channel - channels_.data())].matches(view(registerName));
               });
    }

private:
    QList<Channel> channels_;
    std::vector<NameFilter> filters_;
};

} // namespace regwatch
