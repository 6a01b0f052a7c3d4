import { isToken, randomSecret } from '@taproom/protocol';
import { nameSchema, pick } from '@taproom/rules';
import * as v from 'valibot';
import { keep, recall } from './storage.ts';

const MOODS = [
  'Jolly',
  'Lucky',
  'Merry',
  'Nimble',
  'Plucky',
  'Steady',
  'Sunny',
  'Bold',
  'Crafty',
  'Dapper',
  'Keen',
  'Witty',
];
const BEASTS = ['Badger', 'Otter', 'Fox', 'Heron', 'Hare', 'Stag', 'Swan', 'Wren', 'Lion', 'Owl', 'Magpie', 'Goat'];

const tokenSchema = v.custom<string>(isToken);

/** Whether this browser has made or been given a token yet. */
export function hasToken(): boolean {
  return recall('token', tokenSchema) !== null;
}

/** The tokens that this person's browsers had before they were linked. */
export function otherTokens(): string[] {
  return recall('tokens', v.array(tokenSchema)) ?? [];
}

/** The key to the vault that this person's devices share; null until one is linked or the key is asked for. */
export function recoveryKey(): string | null {
  return recall('key', v.string());
}

/** The secret token that this browser enters new rooms with, made on first use. Seats belong to tokens. */
export function deviceToken(): string {
  const token = recall('token', tokenSchema) ?? randomSecret();
  keep('token', token);
  return token;
}

/** The name last used here, or a pub sign's worth of one to begin with. */
export function deviceName(): string {
  const name = recall('name', nameSchema) ?? `${pick(MOODS, Math.random)} ${pick(BEASTS, Math.random)}`;
  keepName(name);
  return name;
}

/** Whether this browser still goes by a name that was made up for it. */
export function isNameMadeUp(): boolean {
  const [mood = '', beast = ''] = deviceName().split(' ');
  return MOODS.includes(mood) && BEASTS.includes(beast) && !recall('named', v.boolean());
}

/** Takes the name that someone has chosen as their own, even if it is the made-up one. */
export function chooseName(name: string): void {
  keepName(name);
  keep('named', true);
  keep('named-at', Date.now());
}

/** When the name was chosen, in ms since the epoch: 0 if it never was, and 1 if the time is not known. */
export function namedAt(): number {
  return recall('named-at', v.number()) || Number(!isNameMadeUp());
}

interface Identity {
  readonly token: string;
  readonly tokens: readonly string[];
  readonly name: string;
  readonly namedAt: number;
}

/** Becomes the person that a cookie or a vault describes. */
export function keepIdentity({ token, tokens, name, namedAt }: Identity): void {
  keepName(name);
  keep('named', namedAt > 0);
  keep('named-at', namedAt);
  keep('tokens', tokens);
  keep('token', token);
}

function keepName(name: string): void {
  keep('name', name);
}
