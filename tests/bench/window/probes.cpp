#include "tests/bench/window/probes.h"

#include "tests/bench/load.h"

#include <ctime>
#include <thread>

namespace regwatch::bench {

double threadSeconds()
{
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return double(used.tv_sec) + double(used.tv_nsec) / 1e9;
}

Metronome::Metronome(Duration interval, std::function<Beat()> prepare)
    : thread_(QThread::create([this, interval, prepare = std::move(prepare)] {
          try {
              const Beat beat = prepare();
              Clock::time_point next = Clock::now();
              for (int count = 0; !stopping_; ++count) {
                  beat(count);
                  processorSeconds_ = threadSeconds();
                  std::this_thread::sleep_until(next += interval);
              }
          } catch (const Error& error) {
              failure_ = error;
          }
      }))
{
    thread_->start();
}

Metronome::~Metronome()
{
    stopping_ = true;
    thread_->wait();
}

void Metronome::stop()
{
    stopping_ = true;
    thread_->wait();
    if (failure_)
        throw Error(*failure_);
}

Metronome startTraffic(const QString& url, int sensors, int perSecond, int batch, const QByteArray& ttl)
{
    return {Duration(1s) * batch / perSecond, [=] {
                return [=, client = std::make_shared<test::RawClient>(url)](int beat) {
                    const int sent = beat * batch;
                    provide(*client, sensorBatch(sent % sensors, batch, 1 + sent / sensors + beat, ttl));
                };
            }};
}

DelayProbe::DelayProbe()
    : metronome_(2ms, [this] {
          return [this](int) {
              QMetaObject::invokeMethod(
                  this, [this, posted = Clock::now()] { delays_ += millisecondsSince(posted); });
          };
      })
{
}

QList<double> DelayProbe::finish()
{
    metronome_.stop();
    QCoreApplication::sendPostedEvents(this);
    return delays_;
}

} // namespace regwatch::bench
