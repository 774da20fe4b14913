#pragma once

#include "core/registry/command.h"

#include <QRandomGenerator>

namespace regwatch::test {

/// Commands of every kind that devices and operators send. Their views last as long as this does.
class RandomCommands {
public:
    RandomCommands(int seed, int nameCount, std::vector<Duration> lengths);

    Command next();
    const std::vector<std::string>& names() const { return names_; }

private:
    template <typename Choices>
    const auto& oneOf(const Choices& choices)
    {
        return choices[random_.bounded(int(std::size(choices)))];
    }

    QRandomGenerator random_;
    std::vector<std::string> names_;
    std::vector<std::string> values_{"1", "2.50", "\"text\"", '"' + std::string(700, 'x') + '"'};
    std::vector<Duration> lengths_;
};

} // namespace regwatch::test
