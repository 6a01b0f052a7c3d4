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

/** This browser's secret token, made on first use. Seats belong to it. */
export function deviceToken(): string {
  const token = recall('token', v.custom<string>(isToken)) ?? randomSecret();
  keep('token', token);
  return token;
}

/** The name last used here, or a pub sign's worth of one to begin with. */
export function deviceName(): string {
  const name = recall('name', nameSchema) ?? `${pick(MOODS, Math.random)} ${pick(BEASTS, Math.random)}`;
  keepName(name);
  return name;
}

/** Offers this name next time. */
export function keepName(name: string): void {
  keep('name', name);
}
