#pragma once

#include "core/base/time.h"

#include <QRandomGenerator>

namespace regwatch {

/// The pause after so many failures in a row. It doubles from `first` up to `longest`, less a random part of
/// up to half, so that many clients do not all retry in the same moment.
inline Duration backOff(int failures, Duration first, Duration longest)
{
    const Duration full = std::min(first * (1 << std::clamp(failures - 1, 0, 16)), longest);
    return full - Duration(QRandomGenerator::global()->bounded(qint64(full.count()) / 2 + 1));
}

} // namespace regwatch
