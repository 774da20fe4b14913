#pragma once

#include "core/service/store.h"

#include <memory>

namespace regwatch {

/// The store for the value of --store: empty for the default file, "memory", a path, or a Redis address. It
/// belongs to the calling thread, and Service::open() opens it. Throws an Error for a bad address.
std::unique_ptr<Store> createStore(const QString& address);
/// The history's file for a server on that port: `chosen`, or else the default, which is empty if the store
/// saves nothing. If the store is a backup, its history is restored to there. Throws an Error.
QString prepareHistoryFile(const Store& store, const QString& port, const QString& chosen);

} // namespace regwatch
