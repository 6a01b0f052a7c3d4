import { readFile, stat } from 'node:fs/promises';
import { decodeText, MAX_FILE_BYTES, type Result } from '@taproom/rules';

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Text with nothing in it that a terminal would obey. */
export function oneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ').trim();
}

/** A number of things, as in "1 room" and "2 rooms". */
export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}

/** A result's value. A refusal is thrown, and ends the command with its message. */
export function orThrow<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

/** The number that was typed, or NaN for a schema to refuse. `Number` alone reads an empty string as 0. */
export function typedNumber(text: string): number {
  return /^[+-]?(\d+\.?\d*|\.\d+)(e\d+)?$/i.test(text.trim()) ? Number(text) : Number.NaN;
}

/** The text of a file that the user named, in whatever encoding it was saved. */
export async function readTextFile(path: string, decode: (bytes: Uint8Array) => string = decodeText): Promise<string> {
  try {
    if ((await stat(path)).size > MAX_FILE_BYTES) throw new Error(`it is larger than ${MAX_FILE_BYTES / 2 ** 20} MB`);
    return decode(await readFile(path));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Can't read ${path}: ${FILE_FAULTS[code] ?? message}.`);
  }
}
