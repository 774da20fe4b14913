#include "core/store/sqlite/repeated_texts.h"

#include "core/base/limits.h"
#include "core/base/text.h"

namespace regwatch {
namespace {

constexpr size_t longestRemembered = limits::KiB;
constexpr size_t mostRememberedBytes = 512 * limits::KiB;

} // namespace

void RepeatedTextWriter::append(std::string& out, std::string_view text)
{
    ByteWriter writer(out);
    uint64_t number = last_ + 1;
    if (!has(number, text)) {
        // The reader need not know: what is forgotten here is written again.
        if (texts_.size() > mostRememberedBytes || starts_.size() > UINT16_MAX) {
            forgotten_ += starts_.size() - 1;
            texts_.clear();
            starts_.resize(1);
        }
        uint16_t& place = byHash_[hashText(text) % byHash_.size()];
        number = forgotten_ + place;
        if (!has(number, text)) {
            place = uint16_t(starts_.size() - 1);
            last_ = forgotten_ + place;
            texts_ += text.size() <= longestRemembered ? text : std::string_view();
            starts_.push_back(uint32_t(texts_.size()));
            writer.number(0);
            return writer.text(text);
        }
    }
    writer.number(zigZag(int64_t(number - last_)) + 1);
    last_ = number;
}

bool RepeatedTextWriter::has(uint64_t number, std::string_view text) const
{
    const uint64_t place = number - forgotten_;
    // A text that is too long to remember is empty here.
    return place < starts_.size() - 1 && !text.empty() &&
           std::string_view(texts_.data() + starts_[place], texts_.data() + starts_[place + 1]) == text;
}

std::string_view RepeatedTextReader::read(ByteReader& in)
{
    const uint64_t step = in.number();
    if (step == 0)
        texts_.push_back(in.text());
    last_ = step == 0 ? texts_.size() - 1 : last_ + uint64_t(fromZigZag(step - 1));
    if (last_ >= texts_.size())
        ByteReader::fail();
    return texts_[last_];
}

} // namespace regwatch
