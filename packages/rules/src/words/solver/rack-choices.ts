import { MAX_LETTERS, type TileSet } from '../tile-set.ts';
import { BLANK, RACK_SIZE } from '../tiles.ts';
import { LETTER_KEYS } from './anagram-filter.ts';
import { fittedWeights, type LeaveJudge, leavesOf, leaveTerms } from './leaves.ts';
import { ANY_LETTER, bitCount } from './lexicon.ts';
import { SLOT_SETS } from './rack-slots.ts';

/** The most choices of one size that a rack has. */
const MOST_CHOICES = 35;

/** `best` is kept for word multipliers below this, which are all but the rarest. */
export const MULTIPLIERS = 4;

/** Tiles by number: a blank, and then the letters. */
const KINDS = MAX_LETTERS + 1;

const SIDE = RACK_SIZE + 1;

/** Each different choice of tiles to play from a rack, as a set of its slots. Worths are in tenths of a point. */
export class RackChoices {
  /** Lists of choices, which `ranking` finds. Each is its multiplied points plus its leave, above its set of slots. */
  readonly ranked = new Int32Array(SIDE * MULTIPLIERS * MOST_CHOICES);
  /** How many choices there are of each size. */
  readonly counts = new Int32Array(SIDE);
  /** For a set of slots: a bit for each letter, the letters' anagram key, and their points. */
  readonly letters = new Int32Array(SLOT_SETS);
  readonly keys = new Int32Array(SLOT_SETS);
  readonly points = new Int32Array(SLOT_SETS);
  /** For a set of slots, the points of its best tile. */
  readonly dearest = new Int32Array(SLOT_SETS);
  /** For a choice, the worth of the tiles that it leaves. */
  readonly worths = new Int32Array(SLOT_SETS);
  /** At `size * MULTIPLIERS + multiplier`: the most that a choice's multiplied points and its leave come to. */
  readonly best = new Int32Array(SIDE * MULTIPLIERS);
  /** The slots that hold each letter, and those that hold blanks. */
  readonly holding = new Int32Array(MAX_LETTERS);
  blanks = 0;
  size = 0;
  private readonly set: TileSet;
  private readonly bySize = new Int32Array(SIDE * MOST_CHOICES);
  /** The multiplier that each list is now ranked for, or 0. */
  private readonly rankedFor = new Int32Array(SIDE * MULTIPLIERS);
  private readonly kinds = new Int32Array(RACK_SIZE);
  /** The fitted leave weights: for each copy of a kind, each pair of kinds, and each count of vowels and consonants. */
  private readonly copyWeights: Int32Array;
  private readonly pairWeights: Int32Array;
  private readonly balanceWeights: Int32Array;
  /** For a set of kept slots, the sum of its copy and pair weights. */
  private readonly kept = new Int32Array(SLOT_SETS);

  constructor(set: TileSet) {
    const weights = fittedWeights(set);
    const byTerm = new Map(leaveTerms(set).map((term, index) => [term, Math.round(10 * (weights[index] ?? 0))]));
    const table = (rows: number, columns: number, term: (row: number, column: number) => string): Int32Array =>
      Int32Array.from(
        { length: rows * columns },
        (_, at) => byTerm.get(term(Math.floor(at / columns), at % columns)) ?? 0,
      );
    const tile = (kind: number): string => (BLANK + set.letters).charAt(kind);
    this.set = set;
    this.copyWeights = table(KINDS, SIDE, (kind, copy) => tile(kind).repeat(Math.min(copy + 1, 3)));
    this.pairWeights = table(KINDS, KINDS, (second, first) => tile(first) + tile(second));
    this.balanceWeights = table(SIDE, SIDE, (vowels, consonants) => `${vowels}v${consonants}c`);
    this.balanceWeights[0] = 0;
  }

  /** Reads a sorted rack. Without a judge, its leaves have the fitted values. */
  load(rack: string, judge: LeaveJudge | undefined): void {
    const { kinds, holding, letters, keys, points, counts, worths, best, set } = this;
    const all = (1 << rack.length) - 1;
    let repeats = 0;
    let vowels = 0;
    this.size = rack.length;
    this.blanks = 0;
    holding.fill(0);
    for (let slot = 0; slot < rack.length; slot++) {
      const bit = 1 << slot;
      const letter = set.numbers[rack.charCodeAt(slot)] ?? -1;
      kinds[slot] = letter + 1;
      if (slot > 0 && kinds[slot - 1] === letter + 1) repeats |= bit;
      if (letter < 0) this.blanks |= bit;
      else holding[letter] = (holding[letter] ?? 0) | bit;
      if (letter >= 0 && (set.vowelBits >>> letter) & 1) vowels |= bit;
      const letterBit = letter < 0 ? 0 : 1 << letter;
      const key = letter < 0 ? 0 : (LETTER_KEYS[letter] ?? 0);
      const value = letter < 0 ? 0 : (set.points[letter] ?? 0);
      for (let lower = 0; lower < bit; lower++) {
        letters[bit + lower] = (letters[lower] ?? 0) | letterBit;
        keys[bit + lower] = (keys[lower] ?? 0) + key;
        points[bit + lower] = (points[lower] ?? 0) + value;
        this.dearest[bit + lower] = Math.max(this.dearest[lower] ?? 0, value);
      }
      if (!judge) this.weighKept(slot, repeats);
    }
    const leaves = judge ? leavesOf(rack) : [];
    counts.fill(0);
    this.rankedFor.fill(0);
    best.fill(-(2 ** 24));
    for (let used = 1; used <= all; used++) {
      // Of equal tiles, the first are played first.
      if (((used & repeats) >> 1) & ~used) continue;
      const left = all ^ used;
      const balance = bitCount(left & vowels) * SIDE + bitCount(left & ~vowels & ~this.blanks);
      const worth = judge
        ? Math.round(10 * judge(leaves[used] ?? ''))
        : (this.kept[left] ?? 0) + (this.balanceWeights[balance] ?? 0);
      const size = bitCount(used);
      const count = counts[size] ?? 0;
      worths[used] = worth;
      this.bySize[size * MOST_CHOICES + count] = used;
      counts[size] = count + 1;
      for (let multiplier = 1; multiplier < MULTIPLIERS; multiplier++) {
        const at = size * MULTIPLIERS + multiplier;
        best[at] = Math.max(best[at] ?? 0, worth + 10 * multiplier * (points[used] ?? 0));
      }
    }
  }

  /** Where in `ranked` the choices of a size begin, best first under a word multiplier. */
  ranking(size: number, multiplier: number): number {
    const { ranked } = this;
    const list = size * MULTIPLIERS + (multiplier < MULTIPLIERS ? multiplier : 0);
    const first = list * MOST_CHOICES;
    if (this.rankedFor[list] === multiplier) return first;
    this.rankedFor[list] = multiplier;
    for (let index = 0; index < (this.counts[size] ?? 0); index++) {
      const choice = this.bySize[size * MOST_CHOICES + index] ?? 0;
      const entry = (((this.worths[choice] ?? 0) + 10 * multiplier * (this.points[choice] ?? 0)) << RACK_SIZE) | choice;
      let at = first + index;
      for (; at > first && (ranked[at - 1] ?? 0) < entry; at--) ranked[at] = ranked[at - 1] ?? 0;
      ranked[at] = entry;
    }
    return first;
  }

  /** A bit for each letter that the whole rack can play. */
  playable(): number {
    return this.blanks === 0 ? (this.letters[(1 << this.size) - 1] ?? 0) : ANY_LETTER;
  }

  /** Weighs the leaves that end with a slot. Of equal tiles the last are kept, so no other leaves need be right. */
  private weighKept(slot: number, repeats: number): void {
    const { kinds, kept } = this;
    const bit = 1 << slot;
    const kind = kinds[slot] ?? 0;
    const equals = kind === 0 ? this.blanks : (this.holding[kind - 1] ?? 0);
    for (let lower = 0; lower < bit; lower++) {
      const copy = lower & equals ? bitCount(lower & equals) : 0;
      let weight = (kept[lower] ?? 0) + (this.copyWeights[kind * SIDE + copy] ?? 0);
      const firsts = copy > 0 ? 0 : lower & ~((lower << 1) & repeats);
      for (let others = firsts; others !== 0; others &= others - 1) {
        weight += this.pairWeights[kind * KINDS + (kinds[31 - Math.clz32(others & -others)] ?? 0)] ?? 0;
      }
      kept[bit + lower] = weight;
    }
  }
}
