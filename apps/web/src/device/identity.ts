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

/** Whether this browser still goes by a name that was made up for it. */
export function isNameMadeUp(): boolean {
  const [mood = '', beast = ''] = deviceName().split(' ');
  return MOODS.includes(mood) && BEASTS.includes(beast) && !recall('named', v.boolean());
}

/** Takes the name that someone has chosen as their own, even if it is the made-up one. */
export function chooseName(name: string): void {
  keepName(name);
  keep('named', true);
}

function keepName(name: string): void {
  keep('name', name);
}
