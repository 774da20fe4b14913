#pragma once

class QAbstractEventDispatcher;

namespace regwatch::http {

/// An event dispatcher for QThread::setEventDispatcher() to which idle sockets cost nothing. Qt's own polls
/// every socket on every turn.
QAbstractEventDispatcher* createServerDispatcher();

} // namespace regwatch::http
