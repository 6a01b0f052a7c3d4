/** Names and chat: one line of plain text, in any script. */
import * as v from 'valibot';
import type { Schema } from './check.ts';

/** The longest name, in code points. */
export const MAX_NAME_LENGTH = 32;

const MAX_ROOM_NAME_LENGTH = 48;

/** The longest chat line, in code points. */
const MAX_CHAT_LENGTH = 500;

// Joiners stay: emoji and several scripts need them.
const CONTROLS = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\u2800]/u;

function oneLine(text: string): string {
  return text.replace(/\s/gu, ' ').replace(CONTROLS, '').replace(/ +/g, ' ').trim().normalize('NFC');
}

function lineSchema(what: string, maxLength: number): Schema<string> {
  return v.pipe(
    v.string(`${what} must be text.`),
    v.transform(oneLine),
    v.regex(VISIBLE, `${what} can't be empty.`),
    v.check((text) => [...text].length <= maxLength, `${what} can have at most ${maxLength} characters.`),
  );
}

/** A player's name. */
export const nameSchema = lineSchema('A name', MAX_NAME_LENGTH);

/** A room's name. */
export const roomNameSchema = lineSchema("A room's name", MAX_ROOM_NAME_LENGTH);

/** A line of chat. */
export const chatSchema = lineSchema('A message', MAX_CHAT_LENGTH);

/** A name without what a reader would not notice: case, invisible characters, and wide or styled forms of letters. */
function asRead(name: string): string {
  return name
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKC')
    .replace(/[\s\u2800]+/gu, ' ')
    .trim()
    .toLowerCase();
}

/** Whether two names would be taken for the same. */
export function sameName(a: string, b: string): boolean {
  return asRead(a) === asRead(b);
}

/** `name`, with a number after it if it is taken. */
export function distinctName(name: string, taken: readonly string[]): string {
  let candidate = name;
  for (let number = 2; taken.some((other) => sameName(other, candidate)); number++) {
    candidate = `${[...name].slice(0, MAX_NAME_LENGTH - 3).join('')} ${number}`;
  }
  return candidate;
}
