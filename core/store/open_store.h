#pragma once

#include "core/service/store.h"

#include <memory>

namespace regwatch {

/// The store for the value of --store: empty for the default file, "memory", a path, or a Redis address. It
/// belongs to the calling thread, and Service::open() opens it. Throws an Error for a bad address.
std::unique_ptr<Store> createStore(const QString& address);
/// Where the history of a server on that port goes by default. Empty if the store saves nothing.
QString historyFileFor(const Store& store, const QString& port);

} // namespace regwatch
