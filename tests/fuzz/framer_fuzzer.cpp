#include "core/http/framer.h"
#include "tests/fuzz/fuzzer.h"

#include <vector>

namespace regwatch::fuzz {
namespace {

/// Each request found, and at the end whether the stream was refused.
std::vector<std::string> frame(std::string_view input, size_t pieceBytes)
{
    std::vector<std::string> found;
    const auto wasAccepted = accepted([&] {
        http::Framer framer;
        for (size_t at = 0; at < input.size(); at += pieceBytes) {
            framer.append(input.substr(at, pieceBytes));
            for (; framer.head() && framer.body(); framer.next()) {
                const http::Head& head = *framer.head();
                check(head.path.starts_with('/') &&
                      head.path.find_first_of(" \r\n") == std::string_view::npos);
                for (const std::string_view part : {head.method, head.path, head.query, *framer.body()})
                    found.emplace_back(part);
            }
        }
        return true;
    });
    found.emplace_back(wasAccepted ? "accepted" : "refused");
    return found;
}

} // namespace

void tryInput(std::string_view input)
{
    const auto whole = frame(input, input.size());
    check(frame(input, 1) == whole);
    check(frame(input, 7) == whole);
}

} // namespace regwatch::fuzz
