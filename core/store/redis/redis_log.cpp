#include "core/store/redis/redis_log.h"

#include "core/base/bytes.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/service/service.h"
#include "core/store/checkpoint/format1.h"

#include <QRandomGenerator>

namespace regwatch {
namespace {

constexpr size_t fullEntryBytes = 256 * limits::KiB;
/// Whatever arrives while these are under way shares the next round trip.
constexpr size_t mostUnderWay = 2;
constexpr Duration shortageLasts = 5s;

Error missingEntries()
{
    return Error(Message::tr("its log lacks entries that this server needs"));
}

Error redisIsFull()
{
    return Error(Message::tr("Redis has reached its maxmemory"), Error::Kind::Full);
}

void refuse(const std::vector<Continuation>& continuations, const Error& error)
{
    for (const Continuation& then : continuations) {
        if (then)
            then({error});
    }
}

} // namespace

RedisLog::RedisLog(RedisClient& client, Service& service)
    : client_(client), service_(service), author_(QRandomGenerator::system()->generate64())
{
    sendTimer_.setSingleShot(true);
    sendTimer_.callOnTimeout([this] { send(); });
}

void RedisLog::follow()
{
    received_ = client_.member().position;
    readMore();
}

void RedisLog::followFrom(Registry checkpoint, LogPosition position)
{
    catchUp_ = {std::move(checkpoint)};
    received_ = position;
    readMore();
}

void RedisLog::submit(const Command& command, Continuation then)
{
    if (firstUnsent_ == nextTicket_ || batches_.rbegin()->second.commands.size() >= fullEntryBytes) {
        ByteWriter out(batches_[nextTicket_].commands);
        out.number(author_);
        out.number(nextTicket_++);
        out.time(service_.now().time);
    }
    Batch& batch = batches_.rbegin()->second;
    encode(batch.commands, command);
    batch.continuations.push_back(std::move(then));
    batch.addsData = batch.addsData || command.addsData();
    sendSoon();
}

void RedisLog::whenCurrent(WhenReady ready)
{
    needingBarrier_.push_back(std::move(ready));
    sendSoon();
}

void RedisLog::refuseAll(const Error& error)
{
    for (const auto& [ticket, batch] : std::exchange(batches_, {}))
        refuse(batch.continuations, error);
    barriers_.push_back({std::exchange(needingBarrier_, {})});
    for (const Barrier& barrier : std::exchange(barriers_, {})) {
        for (const WhenReady& ready : barrier.waiting)
            ready(error);
    }
}

std::optional<Error> RedisLog::shortage() const
{
    if (lastEntryWithData_ >= refusedEntry_ || service_.now().time > refusedAt_ + shortageLasts)
        return std::nullopt;
    return redisIsFull();
}

void RedisLog::sendSoon()
{
    if (!sendTimer_.isActive() && (firstUnsent_ < nextTicket_ || !needingBarrier_.empty()))
        sendTimer_.start(0);
}

void RedisLog::send()
{
    if (client_.isAbandoned())
        return;
    for (; firstUnsent_ < nextTicket_ && batches_.size() - (nextTicket_ - firstUnsent_) < mostUnderWay;
         ++firstUnsent_)
        sendBatch(firstUnsent_, batches_.at(firstUnsent_));
    if (!needingBarrier_.empty() && barriers_.size() < mostUnderWay)
        sendBarrier();
    client_.commands().flush();
}

void RedisLog::sendBatch(uint64_t ticket, Batch& batch)
{
    RedisWords arguments;
    arguments.push_back(std::move(batch.commands));
    arguments.emplace_back(batch.addsData ? "1" : "0");
    const auto refused = [this, ticket](const Error& error) {
        refuse(batches_.extract(ticket).mapped().continuations, error);
        sendSoon();
    };
    const auto answered = [this, refused](const RedisReply& reply) {
        if (reply.number() == 0)
            return;
        refusedEntry_ = reply.number();
        refusedAt_ = service_.now().time;
        refused(redisIsFull());
    };
    client_.run(RedisScript::Append, std::move(arguments), answered, refused);
}

void RedisLog::sendBarrier()
{
    Barrier* barrier = &barriers_.emplace_back(Barrier{std::exchange(needingBarrier_, {})});
    client_.runTimed(RedisScript::Barrier, {}, [this, barrier](const RedisReply& reply) {
        const LogPosition end = LogPosition::parse(reply[2].text());
        barrier->end = end.number;
        expect(end);
        releaseBarriers();
    });
}

void RedisLog::readMore()
{
    const RedisWords words{"XREAD",           "COUNT", "64", "BLOCK", "500", "STREAMS", client_.key("log"),
                           received_.toText()};
    client_.listener().send(words, [this, expected = expected_](const RedisReply& streams) {
        if (streams.size() == 0 && received_.number < expected)
            throw missingEntries();
        for (size_t index = 0; streams.size() > 0 && index < streams[0][1].size() && !client_.isAbandoned();
             ++index)
            receive(streams[0][1][index]);
        readMore();
        releaseBarriers();
    });
}

void RedisLog::receive(const RedisReply& entry)
{
    const RedisReply fields = entry[1];
    const bool isFormat1 = fields[0].text() != "format";
    const size_t after = isFormat1 ? 1 : 3;
    if (!isFormat1 && fields[1].text() != std::to_string(storeFormat))
        throw Error(Message::tr("a newer regwatch has written to the store; upgrade this one"));
    if (LogPosition::parse(fields[after].text()) != received_) // XREAD skips what is gone without a word
        throw missingEntries();
    received_ = LogPosition::parse(entry[0].text());
    const Moment moment{received_.time, WallTime(Duration(toBytes(fields[after + 2].text()).toLongLong()))};
    const std::string_view commands = fields[after + 4].text();
    RedisMember& member = client_.member();
    member.clock.passed(moment.time, RedisClock::Local::now());
    if (catchUp_ && ByteReader(commands).number() != author_) {
        catchUp_->entries.push_back({moment, std::string(commands), isFormat1});
        return;
    }

    member.position = received_;
    try {
        if (auto caughtUp = std::exchange(catchUp_, std::nullopt)) {
            service_.replace(std::move(caughtUp->checkpoint));
            for (const EarlierEntry& earlier : caughtUp->entries)
                apply(earlier.moment, earlier.commands, earlier.isFormat1);
        }
        apply(moment, commands, isFormat1);
    } catch (const Error&) {
        member.position = {}; // halfway through an entry is no place to go on from
        throw;
    }
}

void RedisLog::apply(Moment moment, std::string_view commands, bool isFormat1)
{
    ByteReader in(commands);
    const uint64_t author = in.number();
    const uint64_t ticket = in.number();
    // If Redis sat on the entry, its writes are dated later than the devices sent them.
    if (const Time submitted = isFormat1 ? moment.time : in.time(); moment.time - submitted > longestPause)
        service_.apply(
            {.type = Command::Kind::ReportTrouble, .trouble = Trouble::StoreRefused, .since = submitted},
            moment);
    const auto own = batches_.extract(author == author_ ? ticket : 0);
    for (size_t index = 0; !in.atEnd(); ++index) {
        const Command command = isFormat1 ? format1::decodeCommand(in) : decodeCommand(in);
        if (command.addsData())
            lastEntryWithData_ = received_.number;
        if (own)
            service_.apply(command, moment, own.mapped().continuations.at(index));
        else
            service_.apply(command, moment);
    }
}

void RedisLog::releaseBarriers()
{
    while (!barriers_.empty() && barriers_.front().end &&
           *barriers_.front().end <= client_.member().position.number) {
        const std::vector<WhenReady> waiting = std::move(barriers_.front().waiting);
        barriers_.pop_front();
        for (const WhenReady& ready : waiting)
            ready({});
    }
    sendSoon();
}

} // namespace regwatch
