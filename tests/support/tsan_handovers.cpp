// Debian's Qt is not instrumented, so ThreadSanitizer cannot see that a queued call runs after it was posted,
// and would report all that is handed over. regwatch hands work between threads only with
// QMetaObject::invokeMethod. Its builds for TSan send those calls through here, which states their order.

#include "core/base/qt_versions.h"

#include <QObject>
#include <QtCore/qtsan_impl.h>

#include <dlfcn.h>

namespace regwatch::test {

using QtPrivate::QSlotObjectBase;

/// After the connection type come up to four arguments of one word each, which are passed on as they are.
bool invokeInOrder(QObject*, QSlotObjectBase*, Qt::ConnectionType, void*, void*, void*,
                   void*) asm(REGWATCH_QT_INVOKE_SYMBOL);

namespace {

struct Handover : QSlotObjectBase {
    explicit Handover(QSlotObjectBase* wrapped) : QSlotObjectBase(run), wrapped(wrapped) {}

    static void run(int operation, QSlotObjectBase* base, QObject* receiver, void** arguments, bool*)
    {
        auto* const self = static_cast<Handover*>(base);
        QtTsan::futexAcquire(self);
        if (operation == Call) {
            self->wrapped->call(receiver, arguments);
            if (self->waiter)
                QtTsan::futexRelease(self->waiter);
        }
        if (operation == Destroy) {
            self->wrapped->destroyIfLastRef();
            delete self;
        } else {
            QtTsan::futexRelease(self); // either side may be the one to destroy it
        }
    }

    QSlotObjectBase* wrapped;
    void* waiter = nullptr; ///< of a blocking call: an address on the caller's stack
};

} // namespace

bool invokeInOrder(QObject* receiver, QSlotObjectBase* work, Qt::ConnectionType type, void* a, void* b,
                   void* c, void* d)
{
    const auto inQt = reinterpret_cast<decltype(&invokeInOrder)>(dlsym(RTLD_NEXT, REGWATCH_QT_INVOKE_SYMBOL));
    auto* const handover = new Handover(work);
    bool invoked = false;
    if (type == Qt::BlockingQueuedConnection)
        handover->waiter = &invoked;
    QtTsan::futexRelease(handover);
    invoked = inQt(receiver, handover, type, a, b, c, d);
    QtTsan::futexAcquire(&invoked);
    return invoked;
}

} // namespace regwatch::test
