/** What Taproom asks of Redis. A user who lacks any of it is turned away as it connects, and not in the middle of a game. */
import { CLOCK_KEY, DUE_KEYS, FORMAT_KEY, gameKey, itemKey, roomKeys } from './keys.ts';

const { log, book, presence, channel } = roomKeys('CODE', 0);
const [times, stamps] = DUE_KEYS;

/** An example of each command that a server sends, itself or from a script. */
const ON_ANY_REDIS = [
  'PING',
  'INFO',
  'TIME',
  'SCAN 0',
  'EVAL script 0',
  'EVALSHA script 0',
  `GET ${FORMAT_KEY}`,
  `SET ${itemKey('key')} value`,
  `EXISTS ${book}`,
  `TYPE ${log}`,
  `UNLINK ${log}`,
  `PTTL ${presence}`,
  `PEXPIRE ${presence} 1`,
  `XADD ${log} 1-1 field value`,
  `XRANGE ${log} - +`,
  `XREVRANGE ${log} + -`,
  `HGET ${gameKey('00')} field`,
  `HMGET ${CLOCK_KEY} field`,
  `HGETALL ${presence}`,
  `HSET ${book} field value`,
  `HDEL ${stamps} field`,
  `ZADD ${times} 1 code`,
  `ZREM ${times} code`,
  `ZRANGEBYSCORE ${times} 0 1`,
  `SSUBSCRIBE ${channel}`,
  `SUNSUBSCRIBE ${channel}`,
  `SPUBLISH ${channel} message`,
  `PUBSUB SHARDNUMSUB ${channel}`,
];

/** The calls to ask about, each as a list of words. */
export function callsNeeded(database: number): string[][] {
  const ownChannel = roomKeys('CODE', database).channel;
  return ON_ANY_REDIS.map((call) => call.replace(channel, ownChannel).split(' '));
}

/** What to tell the operator of a call that is forbidden. */
export function forbiddenAdvice([command = '', ...args]: readonly string[]): string {
  const name = args.find((arg) => arg.startsWith('taproom:'));
  const target = name ? ` on the ${name.includes(':hints:') ? 'channels &' : 'keys ~'}taproom:*` : '';
  return `does not allow ${command}${target}. Give the user in REDIS_URL the permissions in docs/stores.md.`;
}
