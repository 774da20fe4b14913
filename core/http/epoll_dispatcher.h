#pragma once

class QAbstractEventDispatcher;

namespace regwatch::http {

/// An event dispatcher for QThread::setEventDispatcher() to which idle sockets cost nothing. Qt's own polls
/// every socket on every turn. Null where there is no epoll, which leaves Qt's own in place.
QAbstractEventDispatcher* createServerDispatcher();

} // namespace regwatch::http
