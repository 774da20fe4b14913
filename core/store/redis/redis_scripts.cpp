#include "core/store/redis/redis_scripts.h"

#include "core/store/checkpoint/checkpoint.h"

// Times are microseconds, which Lua's numbers hold exactly. Event ids are too large for them and stay text.
namespace regwatch {
namespace {

// Every script's first arguments say who calls and which history it is in. Its own follow from ARGV[4].
constexpr auto luaPrelude = R"lua(
local state, log, batches, events, servers = unpack(KEYS)
local me, myEpoch, myPosition = ARGV[1], ARGV[2], ARGV[3]
local call = redis.call
local START = '0-0'
local LEASE, PRESENCE, PATIENCE = 2e6, 5e6, 60e6

local function get(field) return call('HGET', state, field) end
local function timeOf(position) return tonumber(string.match(position, '^%d+')) end
local function numberOf(position) return tonumber(string.match(position, '%d+$')) end

-- Redis lets a script run to its end when memory is full, if its first write is one that frees memory.
local function ignoreMemoryLimit() call('HDEL', state, '') end

-- The registry's time is Redis's clock plus a shift, which grows whenever that clock is found to have gone back.
local reading = call('TIME')
local wall = reading[1] * 1e6 + reading[2]
local epoch, last, latestTime, shift = unpack(call('HMGET', state, 'epoch', 'last', 'time', 'shift'))
local now = math.max(wall + (shift or 0), tonumber(latestTime or 0))
local function saveTime(...) call('HSET', state, 'time', now, 'shift', now - wall, ...) end

local function announce(position)
    call('HSET', servers, me, string.format('%.0f %s', now + PRESENCE, position))
end

-- How far each live server has come. START stands for one that is loading.
local function positions()
    local found, all = {}, call('HGETALL', servers)
    for i = 1, #all, 2 do
        local untilTime, position = string.match(all[i + 1], '(%d+) (.+)')
        if tonumber(untilTime) < now then call('HDEL', servers, all[i]) else found[all[i]] = position end
    end
    return found
end

local function resign()
    if get('leader') == me then call('HSET', state, 'leader', '', 'leaseEnds', 0) end
end
)lua";

constexpr auto luaHistoryCheck = R"lua(
if epoch ~= myEpoch or numberOf(last) < numberOf(myPosition) then
    return redis.error_reply('RESET its data was emptied or replaced')
end
)lua";

// Arguments: the id of the Redis process.
// Reply: time, wall time, epoch, whether the caller can go on from its position, whether any server was
// serving, whether the log had to be dropped, the checkpoint's position, head and annex, and whether the
// caller must refill Redis. No epoch means that the caller must try again later.
//
// A restart or a fail-over can lose the end of the log. A server that has applied it is "ahead", and refills
// Redis: the log then ends at its position, and it saves all its records as the next checkpoint. Until that
// is done, a server that is further ahead takes over, and "kept…" say what Redis itself has.
//
// An epoch is the time at which it began. Nothing is written in a new process without a new epoch, so a
// server with an older one has missed writes, and is not ahead however late its last entry is.
constexpr auto luaJoin = R"lua(
ignoreMemoryLimit()
local process = ARGV[4]
local isEmpty = call('EXISTS', state) == 0
if get('format') == '1' then
    -- In the new epoch, whatever a server of the older release sends fails. It joins again, and is refused.
    epoch = '0'
    call('UNLINK', servers)
    call('HSET', state, 'format', FORMAT, 'epoch', epoch, 'leader', '', 'leaseEnds', 0)
elseif not isEmpty and get('format') ~= FORMAT then
    return redis.error_reply('FORMAT the key ' .. state .. ' belongs to another program or a newer regwatch')
end

local function startOf(anyEpoch) return tonumber(anyEpoch) or 0 end
local function beginEpoch()
    epoch = string.format('%.0f', math.max(now, startOf(epoch) + 1, startOf(myEpoch) + 1))
    call('HSET', state, 'epoch', epoch, 'last', last, 'process', process)
end

-- A server that has just started may be first to find Redis empty, so its blank registry gives way for a while.
local blankEpoch = get('blankEpoch')
local remembers = myPosition ~= START and (myEpoch ~= blankEpoch or startOf(get('keptEpoch') or epoch) > 0)
if isEmpty or (remembers and epoch == blankEpoch and startOf(myEpoch) < startOf(epoch)
               and now < startOf(epoch) + PATIENCE) then
    epoch, last, remembers = '0', START, myPosition ~= START
    call('UNLINK', state, log, batches, events, servers)
    call('HSET', state, 'format', FORMAT, 'saved', START, 'leaseEnds', 0, 'firstBatch', 1, 'firstBatchKept', 1,
         'blankEpoch', blankEpoch or 'none')
end

local anyServing, othersServing = false, false
for server, position in pairs(positions()) do
    anyServing = anyServing or position ~= START
    othersServing = othersServing or (position ~= START and server ~= me)
end

local keptEpoch, keptLast = get('keptEpoch') or epoch, get('keptLast') or last
local isInDoubt = get('process') ~= process or get('keptLast')
local anotherRefills = get('keptLast') and othersServing
local furthest = anotherRefills and last or keptLast
local isAhead = remembers and (isInDoubt or not othersServing) and startOf(myEpoch) >= startOf(keptEpoch)
    and (timeOf(myPosition) > timeOf(furthest)
         or (timeOf(myPosition) == timeOf(furthest) and numberOf(myPosition) > numberOf(furthest)))
if isAhead then
    last, now, anyServing = myPosition, math.max(now, timeOf(myPosition)), false
    beginEpoch()
    call('UNLINK', servers)
    call('HSET', state, 'keptEpoch', keptEpoch, 'keptLast', keptLast, 'leader', '', 'leaseEnds', 0)
elseif anotherRefills then
    return {now, wall, false}
elseif isInDoubt then
    -- The first write ends the chance of any server that is ahead, so those get time to connect. They need
    -- longer if the machine of Redis was down, and the caller may then be a server that has started with it.
    if get('doubted') ~= process .. epoch then
        call('HSET', state, 'doubted', process .. epoch, 'doubtedSince', wall)
    end
    local waited = math.abs(wall - get('doubtedSince'))
    if epoch ~= '0' and waited < (remembers and 1e6 or 3e6) then return {now, wall, false} end
    last = keptLast
    beginEpoch()
    call('HDEL', state, 'keptEpoch', 'keptLast')
    if last == START then call('HSET', state, 'blankEpoch', epoch) end
end

local function logLeadsOnFrom(position)
    if position == last then return true end
    local oldest = call('XRANGE', log, '-', '+', 'COUNT', 1)[1]
    local following = call('XRANGE', log, '(' .. position, '+', 'COUNT', 1)[1]
    return following ~= nil and following[2][following[2][1] == 'format' and 4 or 2] == position
        and call('XLEN', log) == numberOf(last) - numberOf(oldest[1]) + 1
end

local saved = get('saved')
local goesOn = myPosition ~= START and logLeadsOnFrom(myPosition)
-- Somebody has deleted entries. A server that has applied them will mend that with its next checkpoint.
local dropped = not goesOn and not othersServing and not logLeadsOnFrom(saved)
if dropped then
    last = saved
    beginEpoch()
    call('UNLINK', log)
end
resign()
announce(goesOn and myPosition or START)
saveTime()
return {now, wall, epoch, goesOn, anyServing, dropped, saved, get('head'), get('annex'), isAhead}
)lua";

// Arguments: the commands, and whether they may add data.
// Reply: 0, or if Redis's memory is full, the number that the entry would have had.
// An entry's id is its time and its number, and it names the entry before it. Format 1 had no field
// "format", and a server of that release that still listens stops at it.
constexpr auto luaAppend = R"lua(
if ARGV[5] == '0' then ignoreMemoryLimit() end
local number = numberOf(last) + 1
local id = string.format('%.0f-%.0f', now, number)
local added = redis.pcall('XADD', log, id, 'format', FORMAT, 'after', last, 'wall', wall, 'commands', ARGV[4])
if type(added) == 'table' then
    return string.find(added.err, 'OOM') and number or added
end
saveTime('last', id)
return 0
)lua";

// Reply: time, wall time, the end of the log.
constexpr auto luaBarrier = R"lua(
return {now, wall, last}
)lua";

// Renews the caller's presence, and its lease if it has or can get it. The leader also drops what neither the
// checkpoint nor any server needs; a server that loads or lags can put that off, but only so long.
// Reply: time, wall time, the end of the log, the caller's term as leader or 0, the checkpoint's head, and
// whether Redis is being refilled.
constexpr auto luaHeartbeat = R"lua(
local function tidy()
    local saved = timeOf(get('saved'))
    local needed = saved
    for _, position in pairs(positions()) do
        if position == START and now < get('tidied') + PATIENCE then return end
        needed = math.min(needed, timeOf(position))
    end
    call('XTRIM', log, 'MINID', math.max(needed, math.min(saved, now - PATIENCE)))
    for number = get('firstBatchKept'), get('firstBatch') - 1 do call('HDEL', batches, number) end
    call('HSET', state, 'firstBatchKept', get('firstBatch'), 'tidied', now)
end

ignoreMemoryLimit()
announce(myPosition)
saveTime()
if myPosition ~= START and get('leader') ~= me and tonumber(get('leaseEnds')) < now then
    call('HSET', state, 'leader', me, 'term', (get('term') or 0) + 1, 'tidied', now)
end
local leads = get('leader') == me
if leads then
    call('HSET', state, 'leaseEnds', now + LEASE)
    tidy()
end
return {now, wall, last, leads and tonumber(get('term')) or 0, get('head'), call('HEXISTS', state, 'keptLast')}
)lua";

// A chunk of events is a member of a set that is sorted as text: "LAST NEWEST COUNT BYTES DATA", where LAST
// is its last id in 20 digits. So `ID .. '!'` sorts just after the chunk that ends with ID.
//
// Arguments: the term; the event that the slice follows; the first batch's number, how many batches, and
// those; how many chunks, and those. In a checkpoint's last slice then: head, the last
// event, the first batch needed, and the bounds of NEWEST, COUNT and BYTES for retiring chunks. Reply: 1, or
// 0 if the caller no longer leads.
constexpr auto luaSave = R"lua(
if get('leader') ~= me or get('term') ~= ARGV[4] then return 0 end
ignoreMemoryLimit()
local at = 4
local function take() at = at + 1 return ARGV[at] end

call('ZREMRANGEBYLEX', events, '(' .. take() .. '!', '+')
local number = take()
for i = 0, take() - 1 do call('HSET', batches, number + i, take()) end
for _ = 1, take() do call('ZADD', events, 0, take()) end
local head, lastEvent, firstBatch, newestBound, countBound, bytesBound = unpack(ARGV, at + 1)
if not head then return 1 end

call('HSET', state, 'head', head, 'saved', myPosition, 'lastEvent', lastEvent, 'firstBatch', firstBatch)
call('HDEL', state, 'annex')
if call('HDEL', state, 'keptEpoch', 'keptLast') > 0 then call('UNLINK', log) end -- it is refilled
for _ = 1, 2000 do -- any others go with the next checkpoint
    local oldest = call('ZRANGE', events, 0, 0)[1]
    if not oldest then break end
    local newest, count, bytes = string.match(oldest, '^%d+ (%d+) (%d+) (%d+) ')
    if newest - newestBound >= 0 and count - countBound > 0 and bytes - bytesBound > 0 then break end
    call('ZREMRANGEBYRANK', events, 0, 0)
end
return 1
)lua";

// Arguments: 'forward' or 'backward', and an event id. Reply: the head, then about a megabyte of chunks.
// Backward, the first is the one that ends at or after that id.
constexpr auto luaReadEvents = R"lua(
local savedEnd = '(' .. (get('lastEvent') or '') .. '!'
local command, from, to = 'ZRANGEBYLEX', '(' .. ARGV[5] .. '!', savedEnd
if ARGV[4] == 'backward' then
    local holder = call('ZRANGEBYLEX', events, '[' .. ARGV[5], savedEnd, 'LIMIT', 0, 1)[1]
    command, from, to = 'ZREVRANGEBYLEX', holder and '[' .. holder or savedEnd, '-'
end
local reply, bytes = {get('head')}, 0
repeat
    local chunks = call(command, events, from, to, 'LIMIT', #reply - 1, 8)
    for _, chunk in ipairs(chunks) do
        local _, labelEnd = string.find(chunk, '^%d+ %d+ %d+ %d+ ')
        reply[#reply + 1], bytes = string.sub(chunk, labelEnd + 1), bytes + #chunk
    end
until #chunks < 8 or bytes >= 2^20 or #reply > 500
return reply
)lua";

constexpr auto luaLeave = R"lua(
call('HDEL', servers, me)
resign()
)lua";

} // namespace

std::string sortableText(uint64_t eventId)
{
    const std::string digits = std::to_string(eventId);
    return std::string(20 - digits.size(), '0') + digits;
}

std::string sourceOf(RedisScript script)
{
    constexpr std::array<const char*, redisScriptCount> bodies{
        luaJoin, luaAppend, luaBarrier, luaHeartbeat, luaSave, luaReadEvents, luaLeave};
    return "local FORMAT = '" + std::to_string(storeFormat) + "'" + luaPrelude +
           (script == RedisScript::Join ? "" : luaHistoryCheck) + bodies.at(size_t(script));
}

} // namespace regwatch
