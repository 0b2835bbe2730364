"""The layout of the keys, and the Lua that reads and changes them.

Under PREFIX:

    values:NAMESPACE    a hash of key to value
    keys:NAMESPACE      its keys, sorted, for scans by prefix
    expiry:NAMESPACE    those of its keys that expire, by time
    namespaces          every namespace, sorted
    due                 namespaces, by a time no later than their first expiry
    thread:THREAD       a hash of checkpoints and their pending writes
    threads             every thread, sorted
    vector:SIZE:...     a hash for each vector in the query engine's index
    mirror:NAMESPACE    a hash that lists those, and the edition of each collection
    mirrors             the namespaces that have one, by when it was made
    hold:JOB            which worker has a job
    swapped:TOKEN       a swap that succeeded, in case its answer was lost
"""

PREFIX = "mathtutor:"
TAKEN_OVER = "TAKENOVER"

PRELUDE = (
    f"local P, TAKEN_OVER = '{PREFIX}', '{TAKEN_OVER}'"
    + r"""
local call = redis.call
local job, token = table.remove(ARGV, 1), table.remove(ARGV, 1)
if job ~= '' and call('HGET', P .. 'hold:' .. job, 'token') ~= token then
  return redis.error_reply(TAKEN_OVER .. ' by another worker')
end

local function starting(set, prefix)
  return call('ZRANGEBYLEX', P .. set, '[' .. prefix, '(' .. prefix .. '\255')
end

local function get(ns, key, now)
  local expires = call('ZSCORE', P .. 'expiry:' .. ns, key)
  if expires and tonumber(expires) <= tonumber(now) then return false end
  return call('HGET', P .. 'values:' .. ns, key), expires
end

local function drop_thread(thread)
  call('UNLINK', P .. 'thread:' .. thread)
  call('ZREM', P .. 'threads', thread)
end

local function remove(ns, key)
  call('HDEL', P .. 'values:' .. ns, key)
  call('ZREM', P .. 'keys:' .. ns, key)
  call('ZREM', P .. 'expiry:' .. ns, key)
  drop_thread(ns .. '/' .. key)
  if call('EXISTS', P .. 'keys:' .. ns) == 0 then
    call('ZREM', P .. 'namespaces', ns)
    call('ZREM', P .. 'due', ns)
  end
end

local function drop_vectors(ns)
  for _, key in ipairs(call('HKEYS', P .. 'mirror:' .. ns)) do call('UNLINK', key) end
  call('UNLINK', P .. 'mirror:' .. ns)
  call('ZREM', P .. 'mirrors', ns)
end

-- An entry is three arguments: a key, '=' and a value or else '' to delete, and '' or an expiry.
local function put(ns, key, value, expires)
  if value == '' then return remove(ns, key) end
  call('HSET', P .. 'values:' .. ns, key, value:sub(2))
  call('ZADD', P .. 'keys:' .. ns, 0, key)
  call('ZADD', P .. 'namespaces', 0, ns)
  if expires == '' then
    call('ZREM', P .. 'expiry:' .. ns, key)
  else
    call('ZADD', P .. 'expiry:' .. ns, expires, key)
    call('ZADD', P .. 'due', 'LT', expires, ns)
  end
end
"""
)

GET = "return (get(ARGV[1], ARGV[2], ARGV[3]))"

SCAN = """
local ns, found = ARGV[1], {}
for _, key in ipairs(starting('keys:' .. ns, ARGV[2])) do
  local value, expires = get(ns, key, ARGV[3])
  if value then found[#found + 1] = {key, value, expires} end
end
return found
"""

WRITE = "for i = 2, #ARGV, 3 do put(ARGV[1], ARGV[i], ARGV[i + 1], ARGV[i + 2]) end"

SWAP = """
local ns, now, expected, receipt = ARGV[1], ARGV[2], ARGV[3], P .. 'swapped:' .. ARGV[4]
if call('EXISTS', receipt) == 1 then return 1 end
local value = get(ns, ARGV[5], now)
if (value and '=' .. value or '') ~= expected then return 0 end
put(ns, ARGV[5], ARGV[6], ARGV[7])
call('SET', receipt, 1, 'EX', 120)
return 1
"""

STARTING = "return starting(ARGV[1], ARGV[2])"

ERASE = """
local ns = ARGV[1]
for _, key in ipairs(starting('keys:' .. ns, '')) do remove(ns, key) end
drop_vectors(ns)
"""

PURGE = """
local due = call('ZRANGEBYSCORE', P .. 'due', '-inf', ARGV[1], 'LIMIT', 0, 20)
for _, ns in ipairs(due) do
  local expiry = P .. 'expiry:' .. ns
  for _, key in ipairs(call('ZRANGEBYSCORE', expiry, '-inf', ARGV[1])) do remove(ns, key) end
  local first = call('ZRANGE', expiry, 0, 0, 'WITHSCORES')[2]
  if first then call('ZADD', P .. 'due', first, ns) else call('ZREM', P .. 'due', ns) end
end
return #due
"""

# After the thread come a command, HSET or HSETNX, and its pairs of field and value.
PUT_IN_THREAD = """
for i = 3, #ARGV, 2 do call(ARGV[2], P .. 'thread:' .. ARGV[1], ARGV[i], ARGV[i + 1]) end
call('ZADD', P .. 'threads', 0, ARGV[1])
"""

READ_THREAD = "return call('HGETALL', P .. 'thread:' .. ARGV[1])"

DROP_THREAD = "drop_thread(ARGV[1])"

# Each of these three is given a namespace and the start of the keys of one collection's vectors.
MIRRORED = """
local mirror, start, items = P .. 'mirror:' .. ARGV[1], ARGV[2], {}
if call('HGET', mirror, start) == ARGV[3] then return false end
for _, key in ipairs(call('HKEYS', mirror)) do
  if #key > #start and key:sub(1, #start) == start then items[#items + 1] = key:sub(#start + 1) end
end
return items
"""

MIRROR = """
local mirror = P .. 'mirror:' .. ARGV[1]
call('ZADD', P .. 'mirrors', 'NX', call('TIME')[1], ARGV[1])
call('HSET', mirror, ARGV[2], '')
for i = 4, #ARGV, 2 do
  local key = ARGV[2] .. ARGV[i]
  if ARGV[i + 1] == '' then
    call('UNLINK', key)
    call('HDEL', mirror, key)
  else
    call('HSET', key, 'collection', ARGV[3], 'item', ARGV[i], 'vector', ARGV[i + 1])
    call('HSET', mirror, key, '')
  end
end
"""

SET_EDITION = """
local mirror = P .. 'mirror:' .. ARGV[1]
if call('HEXISTS', mirror, ARGV[2]) == 1 then call('HSET', mirror, ARGV[2], ARGV[3]) end
"""

PURGE_VECTORS = """
local old = call('ZRANGEBYSCORE', P .. 'mirrors', 0, call('TIME')[1] - 86400, 'LIMIT', 0, 1)[1]
if old then drop_vectors(old) end
return old
"""

TAKE = """
local hold = P .. 'hold:' .. ARGV[1]
call('HSET', hold, 'token', ARGV[2])
call('EXPIRE', hold, 3600)
return call('HINCRBY', hold, 'tries', 1)
"""

RELEASE = """
local hold = P .. 'hold:' .. ARGV[1]
if call('HGET', hold, 'token') == ARGV[2] then call('DEL', hold) end
"""
