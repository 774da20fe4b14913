#pragma once

#include "core/base/configuration.h"

#include <QMap>

namespace regwatch {

/// The present name of each channel that a new configuration has changed, by its earlier name. It is empty if
/// the channel was removed.
using ChannelEdits = QMap<QByteArray, QByteArray>;

/// A channel lives on for as long as it keeps its name or its receiver.
ChannelEdits editsBetween(const QList<Channel>& earlier, QList<Channel> present);

} // namespace regwatch
