#include "core/base/bytes.h"

#include "core/base/error.h"

namespace regwatch {

uint64_t ByteReader::number()
{
    uint64_t value = 0;
    for (int shift = 0; shift < 64 && !rest_.empty(); shift += 7) {
        const auto byte = uint8_t(rest_.front());
        rest_.remove_prefix(1);
        value |= uint64_t(byte & 0x7F) << shift;
        if (byte < 0x80)
            return value;
    }
    fail();
}

std::string_view ByteReader::text()
{
    const uint64_t size = number();
    if (size > rest_.size())
        fail();
    const std::string_view result = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return result;
}

void ByteReader::fail()
{
    throw Error(Message::tr("a stored record is damaged"), Error::Kind::Damaged);
}

} // namespace regwatch
