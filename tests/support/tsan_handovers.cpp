// Debian's Qt is not instrumented, so ThreadSanitizer cannot see that a queued call runs after it was posted,
// and would report all that is handed over. regwatch hands work between threads only with
// QMetaObject::invokeMethod. Its builds for TSan have the linker send those calls here, which states their
// order.

#include <QObject>
#include <QtCore/qtsan_impl.h>

namespace regwatch::test {

using QtPrivate::QSlotObjectBase;

#define INVOKE_METHOD                                                                                        \
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"
bool invokeInQt(QObject*, QSlotObjectBase*, Qt::ConnectionType, void*) asm("__real_" INVOKE_METHOD);
bool invokeInOrder(QObject*, QSlotObjectBase*, Qt::ConnectionType, void*) asm("__wrap_" INVOKE_METHOD);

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

bool invokeInOrder(QObject* receiver, QSlotObjectBase* work, Qt::ConnectionType type, void* result)
{
    auto* const handover = new Handover(work);
    QtTsan::futexRelease(handover);
    return invokeInQt(receiver, handover, type, result); // a blocking call ends with Destroy on this thread
}

} // namespace regwatch::test
