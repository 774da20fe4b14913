#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace regwatch {

/// What a user typed into a filter, without the space and invisible marks that pasting leaves around it,
/// and with the full-width signs and digits of an input method as plain ones.
QString cleanedInput(const QString& typed);

/// A text without letter case, for trying several patterns on it.
struct FoldedText {
    explicit FoldedText(std::string_view original);

    std::string text;
};

/// A search text that ignores letter case. With a `*` or `?` it is a pattern for the whole text.
/// It works on UTF-8, several times faster than QRegularExpression with the conversion that it needs.
class TextPattern {
public:
    enum class Extent : uint8_t { Part, Whole };

    explicit TextPattern(const QString& typed = {}, Extent extent = Extent::Part);

    bool matchesEverything() const { return pattern_.empty() && extent_ == Extent::Part; }
    bool matches(std::string_view text) const;
    bool matches(const FoldedText& folded) const { return matchesFolded(folded.text); }

private:
    bool matchesFolded(std::string_view text) const;

    std::string pattern_;
    std::string literal_; ///< its longest run without a wildcard, which rules most texts out quickly
    Extent extent_;
    mutable std::string folded_; ///< saves an allocation for each text
};

} // namespace regwatch
