#include "tests/bench/window/stage.h"

#include "tests/bench/load.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QSettings>
#include <QTest>

namespace regwatch::bench {

Stage::Stage(Wiring wiring)
{
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder_.path());
    if (wiring == Wiring::Embedded) {
        thread_.emplace(
            Options::parse({"regwatch", "--listen", "127.0.0.1:0", "--store", folder_.filePath("store.db")}));
        url_ = thread_->url();
        session_.emplace(&embedded_.emplace(thread_->service(), thread_->history(), thread_->statusReader(),
                                            url_, &thread_->configurator()));
    } else {
        url_ = process_.emplace().url();
        session_.emplace(nullptr).attach(url_, {});
    }
    dashboard_.emplace(&*session_);
    require(QTest::qWaitForWindowExposed(&window()), "the window did not appear");
    runUntil("the first snapshot", [this] { return session_->feed()->isLive(); });
}

QWidget& Stage::window() const
{
    return *dashboard_->window();
}

ui::RegisterTable& Stage::table() const
{
    return *window().findChild<ui::RegisterTable*>();
}

ui::RegisterModel& Stage::model() const
{
    return *qobject_cast<ui::RegisterModel*>(table().model());
}

QString Stage::title(const QString& work) const
{
    return (embedded_ ? "embedded: " : "attached: ") + work;
}

void Stage::fill(int count) const
{
    test::RawClient client(url_);
    for (int first = 0; first < count; first += 1000)
        provide(client, sensorBatch(first, std::min(1000, count - first), 0, "1h"));
    runUntil("a full table", [&] { return model().rowCount() >= count; });
    runFor(1s); // for the events to follow
}

void runFor(Duration length)
{
    QEventLoop loop;
    QTimer::singleShot(std::chrono::ceil<std::chrono::milliseconds>(length), Qt::PreciseTimer, &loop,
                       &QEventLoop::quit);
    loop.exec();
}

void runUntil(const QString& what, const std::function<bool()>& happened)
{
    for (const QDeadlineTimer deadline(2min); !happened(); runFor(10ms))
        require(!deadline.hasExpired(), "gave up waiting for " + what);
}

void showNow()
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    QCursor::pos(); // a round trip to the display, which answers in order
}

} // namespace regwatch::bench
