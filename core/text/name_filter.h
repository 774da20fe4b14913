#pragma once

#include "core/base/configuration.h"
#include "core/text/text_pattern.h"

#include <algorithm>
#include <vector>

namespace regwatch {

/// NamePatterns, ready to be tried on many names.
class NameFilter {
public:
    explicit NameFilter(const NamePatterns& patterns = {})
    {
        for (const QByteArray& pattern : patterns.match)
            match_.emplace_back(QString::fromUtf8(pattern));
        for (const QByteArray& pattern : patterns.except)
            except_.emplace_back(QString::fromUtf8(pattern));
    }

    bool matches(std::string_view name) const { return matchesAll() || matches(FoldedText(name)); }
    bool matches(const FoldedText& name) const
    {
        const auto fits = [&name](const TextPattern& pattern) { return pattern.matches(name); };
        return (match_.empty() || std::ranges::any_of(match_, fits)) && std::ranges::none_of(except_, fits);
    }

private:
    bool matchesAll() const { return match_.empty() && except_.empty(); }
    std::vector<TextPattern> match_;
    std::vector<TextPattern> except_;
};

} // namespace regwatch
