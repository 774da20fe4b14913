#include "core/service/batch_runner.h"

#include "core/base/limits.h"
#include "core/service/service.h"

#include <QRandomGenerator>

namespace regwatch {
namespace {

/// Leaves room in a document for one more register of the largest size.
constexpr size_t fullPartBytes = 1000 * limits::KiB;
constexpr size_t encodingBytesPerItem = 24;
// How long a batch may lie untouched. To help finish one does no harm, whereas to drop one fails its request.
constexpr Duration committedPatience = 500ms;
constexpr Duration stagedPatience = 30s;
constexpr auto retryDelay = 250ms;

class BatchRunner : public std::enable_shared_from_this<BatchRunner> {
public:
    BatchRunner(Service& service, uint64_t id, std::vector<std::string> parts, WhenReady done)
        : service_(service), id_(id), parts_(std::move(parts)), done_(std::move(done))
    {
    }

    void stage()
    {
        if (staged_ == parts_.size())
            return submit({.type = Command::Kind::CommitBatch, .part = staged_}, &BatchRunner::apply);
        const std::string part = std::move(parts_[staged_]);
        submit({.type = Command::Kind::StagePart, .items = {{.value = part}}, .part = staged_++},
               &BatchRunner::stage);
    }

    void apply()
    {
        committed_ = true;
        if (service_.registry().batches().contains(id_))
            submit({Command::Kind::ContinueBatch}, &BatchRunner::apply);
        else if (done_)
            done_({});
    }

private:
    void submit(Command command, void (BatchRunner::*next)())
    {
        command.batch = id_;
        service_.submit(command, [self = shared_from_this(), next](const Outcome& outcome) {
            QTimer::singleShot(0, &self->service_, [self, next, refusal = outcome.refusal] {
                refusal ? self->refused(*refusal) : std::invoke(next, *self);
            });
        });
    }

    void refused(const Error& error)
    {
        if (!committed_) {
            service_.submit({.type = Command::Kind::DropBatch, .batch = id_});
            done_(error);
        } else if (done_) {
            // Too late to refuse, and too early to acknowledge: the rest would overwrite the client's next
            // write.
            QTimer::singleShot(retryDelay, &service_, [self = shared_from_this()] { self->apply(); });
        }
    }

    Service& service_;
    uint64_t id_;
    std::vector<std::string> parts_;
    WhenReady done_; ///< null for an adopted batch, for which no client waits here
    uint32_t staged_ = 0;
    bool committed_ = false;
};

} // namespace

std::vector<std::string> splitIntoParts(const Command& command)
{
    std::vector<std::string> parts;
    Command part{.type = command.type, .by = command.by};
    auto item = command.items.begin();
    do {
        part.items.clear();
        for (size_t bytes = 0; item != command.items.end() && part.items.size() < limits::registersAtOnce &&
                               bytes < fullPartBytes;
             ++item) {
            bytes += encodingBytesPerItem + item->name.size() + item->value.size() + item->metadata.size();
            part.items.push_back(*item);
        }
        encode(parts.emplace_back(), part);
        parts.back().shrink_to_fit();
    } while (item != command.items.end());
    return parts;
}

void runBatch(Service& service, std::vector<std::string> parts, WhenReady done)
{
    if (parts.size() == 1) {
        ByteReader in(parts.front());
        return service.submit(decodeCommand(in), [done](const Outcome& outcome) { done(outcome.refusal); });
    }
    const uint64_t id = QRandomGenerator::global()->generate64() | 1;
    std::make_shared<BatchRunner>(service, id, std::move(parts), std::move(done))->stage();
}

void finishCommittedBatches(Service& service)
{
    for (const auto& [id, batch] : std::map(service.registry().batches())) {
        for (uint32_t part = batch.applied; batch.committed && part < batch.parts; ++part)
            service.submit({.type = Command::Kind::ContinueBatch, .batch = id});
    }
}

void adoptAbandonedBatches(Service& service)
{
    for (const auto& [id, batch] : std::map(service.registry().batches())) {
        const Duration untouched = service.now().time - batch.touched;
        if (batch.committed && untouched > committedPatience)
            std::make_shared<BatchRunner>(service, id, std::vector<std::string>(), WhenReady())->apply();
        else if (!batch.committed && untouched > stagedPatience)
            service.submit({.type = Command::Kind::DropBatch, .batch = id});
    }
}

} // namespace regwatch
