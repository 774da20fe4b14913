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
        if (operation == Call)
            self->wrapped->call(receiver, arguments);
        if (operation == Destroy) {
            self->wrapped->destroyIfLastRef();
            delete self;
        } else {
            QtTsan::futexRelease(self); // either side may be the one to destroy it
        }
    }

    QSlotObjectBase* wrapped;
};

} // namespace

bool invokeInOrder(QObject* receiver, QSlotObjectBase* work, Qt::ConnectionType type, void* a, void* b,
                   void* c, void* d)
{
    const auto inQt = reinterpret_cast<decltype(&invokeInOrder)>(dlsym(RTLD_NEXT, REGWATCH_QT_INVOKE_SYMBOL));
    auto* const handover = new Handover(work);
    QtTsan::futexRelease(handover);
    return inQt(receiver, handover, type, a, b, c, d); // a blocking call ends with Destroy on this thread
}

} // namespace regwatch::test
