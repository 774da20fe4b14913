#include "core/text/text_pattern.h"

#include "core/base/text.h"

namespace regwatch {
namespace {

void foldCase(std::string_view text, std::string& folded)
{
    folded.assign(text);
    uint8_t allBits = 0;
    for (char& character : folded) {
        allBits |= uint8_t(character);
        character = character >= 'A' && character <= 'Z' ? char(character - 'A' + 'a') : character;
    }
    if (allBits >= 0x80)
        folded = toString(text).normalized(QString::NormalizationForm_KC).toCaseFolded().toStdString();
}

size_t nextCharacter(std::string_view text, size_t position)
{
    do
        ++position;
    while (position < text.size() && continuesCharacter(text[position]));
    return position;
}

/// Only the latest star ever needs another try, so no pattern takes exponential time.
bool matchesWildcards(std::string_view pattern, std::string_view text)
{
    size_t inPattern = 0;
    size_t inText = 0;
    size_t afterStar = std::string_view::npos;
    size_t starEnd = 0;
    while (inText < text.size()) {
        const bool patternLeft = inPattern < pattern.size();
        if (patternLeft && pattern[inPattern] == '*') {
            afterStar = ++inPattern;
            starEnd = inText;
        } else if (patternLeft && pattern[inPattern] == '?') {
            ++inPattern;
            inText = nextCharacter(text, inText);
        } else if (patternLeft && pattern[inPattern] == text[inText]) {
            ++inPattern;
            ++inText;
        } else if (afterStar != std::string_view::npos) {
            inPattern = afterStar;
            inText = starEnd = nextCharacter(text, starEnd);
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', inPattern) == std::string_view::npos;
}

} // namespace

QString cleanedInput(const QString& typed)
{
    return typed.normalized(QString::NormalizationForm_KC)
        .remove(QChar::ByteOrderMark)
        .remove(u'\u200B')
        .trimmed();
}

FoldedText::FoldedText(std::string_view original)
{
    foldCase(original, text);
}

TextPattern::TextPattern(const QString& typed, Extent extent) : extent_(extent)
{
    foldCase(cleanedInput(typed).toStdString(), pattern_);
    if (pattern_.find_first_of("*?") != std::string::npos)
        extent_ = Extent::Whole;
    for (std::string_view rest = pattern_; !rest.empty();) {
        const std::string_view run = rest.substr(0, rest.find_first_of("*?"));
        literal_ = run.size() > literal_.size() ? std::string(run) : literal_;
        rest.remove_prefix(std::min(run.size() + 1, rest.size()));
    }
}

bool TextPattern::matches(std::string_view text) const
{
    if (matchesEverything())
        return true;
    foldCase(text, folded_);
    return matchesFolded(folded_);
}

bool TextPattern::matchesFolded(std::string_view text) const
{
    return text.find(literal_) != std::string_view::npos &&
           (extent_ == Extent::Part || matchesWildcards(pattern_, text));
}

} // namespace regwatch
