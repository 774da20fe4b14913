#pragma once

#include "core/base/configuration.h"
#include "core/base/result.h"

#include <QObject>

namespace regwatch::mqtt {

/// Connects with these settings, listens for a moment, and says what it heard or why it could not. `then`
/// runs later, once, on the caller's thread, unless `context` is destroyed first.
void probe(const MqttSettings& settings, QObject* context, Then<QString> then);

} // namespace regwatch::mqtt
