/** More than any spread. In place of a bound, it means that none is known. */
export const UNBOUNDED = 4000;

/** In place of an entry or a move's index, where there is none. */
export const NONE = -1;

/** Where an entry's fields are. Each ceiling comes straight after its floor. */
const PROVEN_FLOOR = 0;
const GUESSED_FLOOR = 2;
const DEPTH = 4;
const EFFORT = 5;
const BEST_MOVE = 6;
const FIELDS = 8;

const LARGEST_FIELD = 0x7fff;

/** What is known of the positions that a search has met. A key has two places, and takes the one that cost less to fill. */
export class Table {
  private readonly fields: Int16Array;
  private readonly keys: Int32Array;
  private readonly mask: number;

  constructor(bits: number) {
    this.fields = new Int16Array(FIELDS << bits);
    this.keys = new Int32Array(2 << bits);
    this.mask = (1 << bits) - 2;
  }

  /** A position's entry, or `NONE`. */
  find(low: number, high: number): number {
    const { keys } = this;
    const first = low & this.mask;
    if (keys[2 * first] === low && keys[2 * first + 1] === high) return first * FIELDS;
    return keys[2 * first + 2] === low && keys[2 * first + 3] === high ? (first + 1) * FIELDS : NONE;
  }

  /** The entry for a position that has just cost so many visits, which is made if there was none. */
  claim(low: number, high: number, visits: number): number {
    const found = this.find(low, high);
    const entry = found === NONE ? this.replace(low, high) : found;
    this.fields[entry + EFFORT] = Math.min(LARGEST_FIELD, (this.fields[entry + EFFORT] ?? 0) + visits);
    return entry;
  }

  /** A certain bound that says whether the position reaches a goal, or `UNBOUNDED`. */
  provenBound(entry: number, goal: number): number {
    return this.bound(entry + PROVEN_FLOOR, goal);
  }

  /** The same, from a search at least this deep that used estimates. */
  guessedBound(entry: number, goal: number, depth: number): number {
    return (this.fields[entry + DEPTH] ?? 0) >= depth ? this.bound(entry + GUESSED_FLOOR, goal) : UNBOUNDED;
  }

  /** Records a certain answer. */
  prove(entry: number, goal: number, value: number): void {
    this.fields[entry + PROVEN_FLOOR + (value >= goal ? 0 : 1)] = value;
  }

  /** Records an answer that used estimates. */
  guess(entry: number, goal: number, value: number, depth: number): void {
    if (this.fields[entry + DEPTH] !== depth) this.forget(entry + GUESSED_FLOOR);
    this.fields[entry + DEPTH] = depth;
    this.fields[entry + GUESSED_FLOOR + (value >= goal ? 0 : 1)] = value;
  }

  /** The index of the move that last reached a goal there, or `NONE`. */
  bestMove(entry: number): number {
    return this.fields[entry + BEST_MOVE] ?? NONE;
  }

  /** Records that move. */
  setBestMove(entry: number, index: number): void {
    this.fields[entry + BEST_MOVE] = index <= LARGEST_FIELD ? index : NONE;
  }

  private bound(at: number, goal: number): number {
    const floor = this.fields[at] ?? 0;
    const ceiling = this.fields[at + 1] ?? 0;
    if (floor >= goal) return floor;
    return ceiling < goal ? ceiling : UNBOUNDED;
  }

  private forget(at: number): void {
    this.fields[at] = -UNBOUNDED;
    this.fields[at + 1] = UNBOUNDED;
  }

  private replace(low: number, high: number): number {
    const { keys, fields } = this;
    const first = low & this.mask;
    const effort = first * FIELDS + EFFORT;
    const slot = (fields[effort] ?? 0) <= (fields[effort + FIELDS] ?? 0) ? first : first + 1;
    const entry = slot * FIELDS;
    keys[2 * slot] = low;
    keys[2 * slot + 1] = high;
    this.forget(entry + PROVEN_FLOOR);
    fields[entry + DEPTH] = fields[entry + BEST_MOVE] = NONE;
    fields[entry + EFFORT] = 0;
    return entry;
  }
}
