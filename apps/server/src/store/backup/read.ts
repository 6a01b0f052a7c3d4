import { constants } from 'node:buffer';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import {
  BACKUP_FORMAT,
  BACKUP_VERSION,
  type Content,
  type Header,
  headerSchema,
  nameOf,
  recordSchema,
  Tally,
} from './records.ts';

const NOT_A_BACKUP = 'This is not a Taproom backup. `taproom export` writes one.';
const CUT_SHORT = 'The backup is cut short: its closing line is missing.';
const LONGEST_HEADER = 4096;
const LONGEST_LINE = constants.MAX_STRING_LENGTH / 2;
const versionSchema = v.object({ format: v.literal(BACKUP_FORMAT), version: v.number() });

/** PowerShell's `>` writes UTF-16. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

async function* linesOf(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<{ text: string; isEnded: boolean }> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let open = '';
  let isFirst = true;
  for await (const chunk of bytes) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const [more = '', ...starts] = decoder.decode(chunk, { stream: true }).split(/[\r\n]/);
    open += more;
    for (const start of starts) {
      yield { text: open.trim(), isEnded: true };
      open = start;
      isFirst = false;
    }
    if (open.length > (isFirst ? LONGEST_HEADER : LONGEST_LINE)) break;
  }
  yield { text: open.trim(), isEnded: false };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function damaged(fault: string): Error {
  return new Error(`The backup is damaged: ${fault}.`);
}

function headerOf(value: unknown): Header {
  if (!v.is(versionSchema, value)) throw new Error(NOT_A_BACKUP);
  if (value.version > BACKUP_VERSION) {
    throw new Error(
      `A newer Taproom wrote this backup (version ${value.version}; this one reads ${BACKUP_VERSION}). Upgrade Taproom.`,
    );
  }
  if (!v.is(headerSchema, value)) throw damaged('its header is not valid');
  return value;
}

/** A backup's header, then its contents. Any fault throws one line, at the latest after the last of them. */
export async function* readBackup(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Header | Content> {
  const tally = new Tally();
  const names = new Set<string>();
  let number = 0;
  let isClosed = false;
  for await (const { text, isEnded } of linesOf(bytes)) {
    if (text === '') continue;
    number += 1;
    if (isClosed) throw damaged('there is more after its closing line');
    const value = parse(text);
    if (number === 1) {
      tally.add(text);
      yield headerOf(value);
      continue;
    }
    if (value === undefined && !isEnded) break;
    const { success, output: record } = v.safeParse(recordSchema, value);
    if (!success) throw damaged(`line ${number} is not a room, a saved game, an item or a closing line`);
    if (record.type === 'end') {
      if (!isDeepStrictEqual(record, tally.end())) throw damaged('it does not match its counts and checksum');
      isClosed = true;
      continue;
    }
    const name = nameOf(record);
    if (names.has(name)) throw damaged(`${name} is in it twice`);
    names.add(name);
    tally.add(text, record.type);
    yield record;
  }
  if (!isClosed) throw new Error(number === 0 ? 'The backup is empty.' : CUT_SHORT);
}
