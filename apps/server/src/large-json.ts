/**
 * Encodes a large value as JSON a step at a time. A long list is cut into runs, whose bytes are kept for as long as their
 * items are. Games' states and events never change, so everyone who is sent a long game shares one copy of most of it.
 */
import type { Steps } from './pacing.ts';

/** About how many bytes are encoded in a step. Anything smaller is left to `JSON.stringify`. */
const RUN_BYTES = 64 * 1024;

/** A value's JSON, as pieces of UTF-8. */
export class LargeJson {
  readonly pieces: readonly Buffer[];
  readonly bytes: number;

  constructor(pieces: readonly Buffer[]) {
    this.pieces = pieces;
    this.bytes = pieces.reduce((sum, piece) => sum + piece.length, 0);
  }
}

interface Run {
  readonly from: number;
  readonly items: readonly unknown[];
  /** With the bracket or comma that comes before them. */
  readonly bytes: Buffer;
}

/** By their first items. */
const runs = new WeakMap<object, Run>();

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** About how long a value's JSON is. It stops counting at `RUN_BYTES`. */
function weigh(value: unknown): number {
  if (!isObject(value)) return typeof value === 'string' ? value.length + 3 : 4;
  let weight = 2;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length && weight < RUN_BYTES; index++) weight += weigh(value[index]);
    return weight;
  }
  for (const key in value) {
    weight += key.length + 3 + weigh(value[key]);
    if (weight >= RUN_BYTES) break;
  }
  return weight;
}

function isLarge(value: unknown): value is object {
  return isObject(value) && weigh(value) >= RUN_BYTES;
}

function knownRun(list: readonly unknown[], from: number): Run | undefined {
  const first = list[from];
  const run = isObject(first) ? runs.get(first) : undefined;
  return run?.from === from && run.items.every((item, index) => item === list[from + index]) ? run : undefined;
}

/** Null if the first item is large by itself. */
function newRun(list: readonly unknown[], from: number): Run | null {
  let [to, weight] = [from, 0];
  for (; to < list.length && weight < RUN_BYTES; to++) {
    const more = weigh(list[to]);
    if (more >= RUN_BYTES && isObject(list[to])) break;
    weight += more;
  }
  if (to === from) return null;
  const items = list.slice(from, to);
  const run = { from, items, bytes: Buffer.from((from === 0 ? '[' : ',') + JSON.stringify(items).slice(1, -1)) };
  // A short run is the list's end, which is still growing.
  if (weight >= RUN_BYTES && isObject(items[0])) runs.set(items[0], run);
  return run;
}

class Encoder {
  readonly #pieces: Buffer[] = [];
  #text = '';

  *add(value: unknown): Steps {
    if (!isLarge(value)) this.#text += JSON.stringify(value);
    else if (Array.isArray(value)) yield* this.#addList(value);
    else yield* this.#addFields(value);
  }

  finish(): LargeJson {
    this.#flush();
    return new LargeJson(this.#pieces);
  }

  *#addFields(value: object): Steps {
    let before = '{';
    for (const [key, field] of Object.entries(value)) {
      if (field === undefined) continue;
      this.#text += `${before}${JSON.stringify(key)}:`;
      before = ',';
      yield* this.add(field);
    }
    this.#text += before === '{' ? '{}' : '}';
  }

  *#addList(list: readonly unknown[]): Steps {
    for (let from = 0; from < list.length; ) {
      const run = knownRun(list, from) ?? newRun(list, from);
      if (run) {
        this.#flush();
        this.#pieces.push(run.bytes);
      } else {
        this.#text += from === 0 ? '[' : ',';
        yield* this.add(list[from]);
      }
      from += run?.items.length ?? 1;
      yield;
    }
    this.#text += ']';
  }

  #flush(): void {
    if (this.#text) this.#pieces.push(Buffer.from(this.#text));
    this.#text = '';
  }
}

/** A value as it is if it is small, or else its JSON. It must be plain data that is never changed. */
export function* encodeIfLarge<Value>(value: Value): Steps<Value | LargeJson> {
  if (!isLarge(value)) return value;
  const encoder = new Encoder();
  yield* encoder.add(value);
  return encoder.finish();
}

/** What `JSON.stringify` gives. */
export function* stringify(value: object): Steps<string> {
  const encoded = yield* encodeIfLarge(value);
  return encoded instanceof LargeJson ? Buffer.concat(encoded.pieces).toString() : JSON.stringify(value);
}
