#pragma once

#include <QtGlobal>

// Every difference between the versions of Qt, from 6.4 on. The templates keep Qt HTTP Server out of this
// header.

class QHttpServerRequest;
class QHttpServerResponder;

namespace regwatch::qt {

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
/// The last parameter of a QHttpServer handler that sends no response by returning one.
using Responder = QHttpServerResponder&;

void setMissingHandler(auto& server, auto handler)
{
    server.setMissingHandler(&server, std::move(handler));
}
#else
using Responder = QHttpServerResponder&&;

void setMissingHandler(auto& server, auto handler)
{
    server.setMissingHandler(std::move(handler));
}
#endif

} // namespace regwatch::qt

/// The function behind QMetaObject::invokeMethod with a functor, which builds for ThreadSanitizer replace.
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
#define REGWATCH_QT_INVOKE_SYMBOL                                                                            \
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeE"        \
    "xPKPKvPKPKcPKPKNS2_18QMetaTypeInterfaceE"
#else
#define REGWATCH_QT_INVOKE_SYMBOL                                                                            \
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"
#endif
