// The input is read twice: as a stored page of the history, and as a page's three columns, with "|" between
// them, since chance would never get a column past its checksum.
#include "core/base/text.h"
#include "core/history/page.h"
#include "tests/fuzz/fuzzer.h"

namespace regwatch::fuzz {
namespace {

using namespace history;

/// What can be read from a page can be stored in another.
bool readAndCopy(std::string_view stored)
{
    const Page page = Page::decode(stored);
    std::vector<Point> points;
    Page copy;
    for (Page::Reader reader(page); const Point* point = reader.next();)
        copy.add(points.emplace_back(*point));
    Page::Reader reader(copy);
    for (const Point& point : points) {
        const Point* copied = reader.next();
        check(copied && copied->name == point.name && copied->time == point.time &&
              copied->value == point.value && copied->held == point.held && copied->newLife == point.newLife);
    }
    check(!reader.next());
    return true;
}

} // namespace

void tryInput(std::string_view input)
{
    accepted([&] { return readAndCopy(input); });
    std::string stored;
    for (int column = 0; column < 3; ++column)
        ByteWriter(stored).text(compress(takeUntil(input, '|')));
    accepted([&] { return readAndCopy(stored); });
}

} // namespace regwatch::fuzz
