/** The Lua that runs in Redis. The `#!lua` line makes Redis refuse a script whole when it is out of memory. */
import { type CommandParser, defineScript } from 'redis';

const NOW = `
local time = redis.call('TIME')
local now = time[1] .. string.format('%03d', time[2] / 1000)`;

// A caller that follows the room is one of the channel's subscribers. If it is the only one, no echo is sent.
const HINT = `
local function hint(channel, ownSubscriptions, message)
  if redis.call('PUBSUB', 'SHARDNUMSUB', channel)[2] > tonumber(ownSubscriptions) then
    redis.call('SPUBLISH', channel, message)
  end
end`;

// An empty saved game or field of the book stands for its removal.
const APPEND = `#!lua
local log, channel, book, game = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local node, ownSubscriptions, after, id, body, keepFrom, saved = unpack(ARGV, 1, 7)
local last = redis.call('XREVRANGE', log, '+', '-', 'COUNT', 1)[1]
if (last and last[1] or '0-0') ~= after then return 0 end
${NOW}
${HINT}
redis.call('XADD', log, 'MINID', keepFrom, id, 'at', now, 'body', body)
if game and saved ~= '' then redis.call('HSET', game, 'at', now, 'body', saved)
elseif game then redis.call('UNLINK', game) end
for i = 8, #ARGV, 2 do
  if ARGV[i + 1] == '' then redis.call('HDEL', book, ARGV[i]) else redis.call('HSET', book, ARGV[i], ARGV[i + 1]) end
end
hint(channel, ownSubscriptions, node .. ' ' .. after .. ' ' .. id .. ' ' .. body)
return 1`;

const ANNOUNCE = `#!lua
local presence, channel = KEYS[1], KEYS[2]
local node, ownSubscriptions, ttl, record = unpack(ARGV)
${NOW}
${HINT}
local others, before = {}, nil
local fields = redis.call('HGETALL', presence)
for i = 1, #fields, 2 do
  local expires, text = string.match(fields[i + 1], '^(%d+) (.*)$')
  if tonumber(expires) <= tonumber(now) then redis.call('HDEL', presence, fields[i])
  elseif fields[i] == node then before = text
  else others[#others + 1] = text end
end
if record then
  redis.call('HSET', presence, node, string.format('%.0f ', now + ttl) .. record)
  if redis.call('PTTL', presence) < tonumber(ttl) then redis.call('PEXPIRE', presence, ttl) end
else
  redis.call('HDEL', presence, node)
end
if record ~= before then hint(channel, ownSubscriptions, node) end
return others`;

const HEARTBEAT = `#!lua
${NOW}
local clock = redis.call('HMGET', KEYS[1], 'at', 'downtime')
local gap, downtime = now - (clock[1] or now), tonumber(clock[2] or 0)
if gap > tonumber(ARGV[1]) then downtime = downtime + gap end
redis.call('HSET', KEYS[1], 'at', now, 'downtime', string.format('%.0f', downtime))
return { tonumber(now), downtime }`;

// The heartbeat of a cluster's primary. It usually touches the first tag's clock alone. After a gap, or for a caller that
// does not know that tag's lag, it goes through them all: the last heartbeat is under another tag if slots have moved.
// It reads before it writes, so that a slot that has gone fails it whole.
const SHARD_HEARTBEAT = `#!lua flags=allow-cross-slot-keys
local gapMs, knownLag, tags = tonumber(ARGV[1]), ARGV[2], ARGV[3]
${NOW}
local at, lag = unpack(redis.call('HMGET', KEYS[1], 'at', 'lag'))
if at and now - at <= gapMs and (lag or '0') == knownLag then
  redis.call('HSET', KEYS[1], 'at', now)
  return { tonumber(now) }
end
local clocks, last = {}, nil
for tag in string.gmatch(tags, '%S+') do
  local key = 'taproom:{' .. tag .. '}:clock'
  at, lag = unpack(redis.call('HMGET', key, 'at', 'lag'))
  clocks[#clocks + 1] = { key = key, at = at, lag = tonumber(lag or 0) }
  if at then last = math.max(last or 0, tonumber(at)) end
end
local gap, reply = now - (last or now), { tonumber(now) }
for _, clock in ipairs(clocks) do
  if gap > gapMs then
    clock.lag = clock.lag + gap
    redis.call('HSET', clock.key, 'lag', string.format('%.0f', clock.lag))
  end
  if clock.at then redis.call('HDEL', clock.key, 'at') end
  reply[#reply + 1] = clock.lag
end
redis.call('HSET', KEYS[1], 'at', now)
return reply`;

// On a cluster, only an import or an older server leaves a heartbeat in the shared clock. The gap since is counted once.
const SHARED_DOWNTIME = `#!lua flags=allow-oom
${NOW}
local clock = redis.call('HMGET', KEYS[1], 'at', 'downtime')
local downtime = (clock[2] or 0) + (now - (clock[1] or now))
redis.call('HSET', KEYS[1], 'downtime', string.format('%.0f', downtime))
redis.call('HDEL', KEYS[1], 'at')
return downtime`;

// Gives the first of some calls that the user may not make. Servers that only imitate Redis may have no way to ask.
const FIRST_FORBIDDEN = `#!lua flags=no-writes
for _, call in ipairs(redis.acl_check_cmd and cjson.decode(ARGV[1]) or {}) do
  local isKnown, isAllowed = pcall(redis.acl_check_cmd, unpack(call))
  if not (isKnown and isAllowed) then return call end
end
return {}`;

// These two run even when Redis is out of memory, since removing keys is what frees it.
const DELETE_ROOM = `#!lua flags=allow-oom
${HINT}
local removed = redis.call('UNLINK', KEYS[1])
redis.call('UNLINK', KEYS[3])
if removed == 1 then hint(KEYS[2], ARGV[2], ARGV[1] .. ' deleted') end
return removed`;

const REMOVE_STALE = `#!lua flags=allow-oom
local key, book, at = KEYS[1], KEYS[2], nil
if redis.call('TYPE', key).ok == 'stream' then
  local last = redis.call('XREVRANGE', key, '+', '-', 'COUNT', 1)[1]
  at = last and last[2][2]
else
  at = redis.call('HGET', key, 'at')
end
local cutoff = book and redis.call('EXISTS', book) == 1 and ARGV[2] or ARGV[1]
if not at or tonumber(at) >= tonumber(cutoff) then return 0 end
if book then redis.call('UNLINK', book) end
return redis.call('UNLINK', key)`;

const ADD_ROOM = `#!lua
if redis.call('EXISTS', KEYS[1]) == 1 then return 0 end
local bookFrom = 2 + 3 * ARGV[1]
for i = 2, bookFrom - 1, 3 do redis.call('XADD', KEYS[1], ARGV[i], 'at', ARGV[i + 1], 'body', ARGV[i + 2]) end
for i = bookFrom, #ARGV, 2 do redis.call('HSET', KEYS[2], ARGV[i], ARGV[i + 1]) end
return 1`;

// One script, so that the book is the one that goes with the log.
const READ_ROOM = `#!lua flags=no-writes
return { redis.call('XRANGE', KEYS[1], '-', '+'), redis.call('HGETALL', KEYS[2]) }`;

const MARK_DUE = `#!lua
redis.call('ZADD', KEYS[1], 'LT', ARGV[2], ARGV[1])
return redis.call('HSET', KEYS[2], ARGV[1], ARGV[3])`;

const TAKE_DUE = `#!lua flags=allow-oom
local taken = {}
for _, code in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[3])) do
  redis.call('ZADD', KEYS[1], ARGV[2], code)
  taken[#taken + 1] = { code, redis.call('HGET', KEYS[2], code) or '' }
end
return taken`;

const SETTLE_DUE = `#!lua flags=allow-oom
local code, stamp, at = unpack(ARGV)
if (redis.call('HGET', KEYS[2], code) or '') ~= stamp then return 0 end
if at then return redis.call('ZADD', KEYS[1], 'XX', at, code) end
redis.call('HDEL', KEYS[2], code)
return redis.call('ZREM', KEYS[1], code)`;

// An empty value stands for none.
const SWAP_ITEM = `#!lua
local expected, value, ttl = unpack(ARGV)
if (redis.call('GET', KEYS[1]) or '') ~= expected then return 0 end
if value == '' then redis.call('UNLINK', KEYS[1])
elseif ttl then redis.call('SET', KEYS[1], value, 'PX', ttl)
else redis.call('SET', KEYS[1], value) end
return 1`;

const ADD_GAME = `#!lua
if redis.call('EXISTS', KEYS[1]) == 1 then return 0 end
redis.call('HSET', KEYS[1], 'at', ARGV[1], 'body', ARGV[2])
return 1`;

function script<Reply>(source: string) {
  return defineScript({
    SCRIPT: source,
    parseCommand(parser: CommandParser, keys: string[], values: string[]): void {
      parser.pushKeysLength(keys);
      parser.pushVariadic(values);
    },
    transformReply: (reply: Reply): Reply => reply,
  });
}

/** Registered with the client, which sends a script again when a restarted Redis has forgotten it. */
export const scripts = {
  appendEntry: script<number>(APPEND),
  announce: script<string[]>(ANNOUNCE),
  heartbeat: script<number[]>(HEARTBEAT),
  shardHeartbeat: script<number[]>(SHARD_HEARTBEAT),
  sharedDowntime: script<number>(SHARED_DOWNTIME),
  firstForbidden: script<string[]>(FIRST_FORBIDDEN),
  deleteRoom: script<number>(DELETE_ROOM),
  removeStale: script<number>(REMOVE_STALE),
  readRoom: script<unknown>(READ_ROOM),
  markDue: script<number>(MARK_DUE),
  takeDue: script<string[][]>(TAKE_DUE),
  settleDue: script<number>(SETTLE_DUE),
  swapItem: script<number>(SWAP_ITEM),
  addRoom: script<number>(ADD_ROOM),
  addGame: script<number>(ADD_GAME),
};
