/**
 * Finds the one strongest play. Spans are tried in order of a bound on their strength, until none can beat the best so
 * far. On each, only the choices of tiles that could beat it and that have an anagram are spelt out in the lexicon.
 */
import { RACK_SIZE } from '../tiles.ts';
import { type AnagramFilter, anagramFilter } from './anagram-filter.ts';
import type { FoundPlay } from './find-plays.ts';
import { CELLS, type Lanes, LETTER_PREMIUMS, NO_CROSS_WORD, STARTS, VACANT, WORD_PREMIUMS } from './lanes.ts';
import type { LeaveJudge } from './leaves.ts';
import { ANY_LETTER, bitCount, DEAD_END, FLAG_BITS, follow, type Lexicon, WORD } from './lexicon.ts';
import { RackChoices } from './rack-choices.ts';
import { SLOT_SETS } from './rack-slots.ts';
import { NO_LETTER, SPAN, Spans, TOP_CHAIN } from './spans.ts';

const { NEXT, START, END, TILES, MULTIPLIER, FIXED, CEILING, KEY, THROUGH } = SPAN;

/** Below any play's strength. */
const NO_PLAY = -(2 ** 28);

/** In `laid`, added to the letter that a blank stands for. */
const AS_BLANK = 32;

/** A search's working memory. Strengths are in tenths of a point. */
export class SpanSearch {
  private readonly lexicon: Lexicon;
  readonly lanes: Lanes;
  private readonly filter: AnagramFilter;
  private readonly rack: RackChoices;
  private readonly spans = new Spans();
  /** What blanks can be in each choice, through each single letter or none. Many spans ask the same question. */
  private readonly knownBlanks = new Int32Array((NO_LETTER + 1) * SLOT_SETS);
  private readonly isKnown = new Uint8Array((NO_LETTER + 1) * SLOT_SETS);
  /** For the word in hand: the letter on each vacant cell, and what its points are multiplied by there. */
  private readonly laid = new Int32Array(CELLS);
  private readonly weights = new Int32Array(CELLS);
  /** The most that premiums and perpendicular words can add, from each vacant cell on. */
  private readonly extras = new Int32Array(CELLS);
  private readonly bestLaid = new Int32Array(CELLS);
  private avoid = 0;
  private start = 0;
  private end = 0;
  private multiplier = 0;
  private choice = 0;
  private blankLetters = 0;
  private bestStrength = 0;
  private bestScore = 0;
  private bestStart = 0;
  private bestEnd = 0;
  private bestChoice = 0;

  constructor(lexicon: Lexicon, lanes: Lanes) {
    this.lexicon = lexicon;
    this.lanes = lanes;
    this.filter = anagramFilter(lexicon);
    this.rack = new RackChoices(lexicon.set);
  }

  /** The strongest play for a sorted rack that forms no word with an `avoid` flag. A tie goes to the higher score. */
  run(rack: string, judge: LeaveJudge | undefined, avoid: number, isFirstPlay: boolean): FoundPlay | undefined {
    const { chains, table } = this.spans;
    this.avoid = avoid;
    this.bestStrength = NO_PLAY;
    this.rack.load(rack, judge);
    this.spans.load(this.lexicon, this.lanes, this.rack, isFirstPlay);
    if (this.rack.blanks !== 0) this.isKnown.fill(0);
    for (let chain = TOP_CHAIN; chain >= 0 && (chain === TOP_CHAIN || 10 * chain >= this.bestStrength); chain--) {
      for (let span = chains[chain] ?? 0; span !== 0; span = table[span + NEXT] ?? 0) this.trySpan(span);
    }
    return this.bestStrength === NO_PLAY ? undefined : this.bestPlay(rack);
  }

  private trySpan(span: number): void {
    const { table } = this.spans;
    const { ranked, counts, keys, blanks } = this.rack;
    const tiles = table[span + TILES] ?? 0;
    const multiplier = table[span + MULTIPLIER] ?? 1;
    const ceiling = table[span + CEILING] ?? 0;
    const throughKey = table[span + KEY] ?? 0;
    const first = this.rack.ranking(tiles, multiplier);
    const last = first + (counts[tiles] ?? 0);
    for (let at = first; at < last; at++) {
      const entry = ranked[at] ?? 0;
      if (10 * ceiling + (entry >> RACK_SIZE) < this.bestStrength) return;
      const choice = entry & (SLOT_SETS - 1);
      const key = (throughKey + (keys[choice] ?? 0)) | 0;
      if ((choice & blanks) === 0) {
        if (this.filter.admits(key)) this.tryChoice(span, choice, 0);
      } else {
        const letters = this.blankLettersFor(choice, key, table[span + THROUGH] ?? 0);
        if (letters !== 0) this.tryChoice(span, choice, letters);
      }
    }
  }

  private blankLettersFor(choice: number, key: number, through: number): number {
    const at = through * SLOT_SETS + choice;
    if (through <= NO_LETTER && this.isKnown[at] === 1) return this.knownBlanks[at] ?? 0;
    const letters = this.filter.blankLetters(key, bitCount(choice & this.rack.blanks));
    if (through <= NO_LETTER) {
      this.isKnown[at] = 1;
      this.knownBlanks[at] = letters;
    }
    return letters;
  }

  private tryChoice(span: number, choice: number, blankLetters: number): void {
    const { table } = this.spans;
    const { letters, fits, crossPoints } = this.lanes;
    const start = table[span + START] ?? 0;
    const end = table[span + END] ?? 0;
    const multiplier = table[span + MULTIPLIER] ?? 1;
    const playable = (this.rack.letters[choice] ?? 0) | blankLetters;
    const dearest = this.rack.dearest[choice] ?? 0;
    let extra = 0;
    for (let cell = end - 1; cell >= start; cell--) {
      if (letters[cell] !== VACANT) continue;
      if (((fits[cell] ?? 0) & playable) === 0) return;
      const crossMultiplier = crossPoints[cell] === NO_CROSS_WORD ? 0 : (WORD_PREMIUMS[cell] ?? 1);
      const weight = (LETTER_PREMIUMS[cell] ?? 1) * (multiplier + crossMultiplier);
      extra += (weight - multiplier) * Math.min(dearest, this.spans.dearest[cell] ?? 0);
      this.weights[cell] = weight;
      this.extras[cell] = extra;
    }
    this.multiplier = multiplier;
    this.start = start;
    this.end = end;
    this.choice = choice;
    this.blankLetters = blankLetters;
    this.spell(start, this.lexicon.root, choice, table[span + FIXED] ?? 0);
  }

  /** Fills the span from a cell on with exactly the `left` slots. */
  private spell(from: number, before: number, left: number, score: number): void {
    const { graph, set } = this.lexicon;
    const { letters, fits, shunned } = this.lanes;
    const { rack } = this;
    let cell = from;
    let link = before;
    for (; letters[cell] !== VACANT; cell++) {
      link = follow(graph, link, fits[cell] ?? 0);
      if (link === DEAD_END) return;
    }
    if (left === 0) {
      if ((link & (WORD | this.avoid)) === WORD) this.offer(score);
      return;
    }
    const most = score + this.multiplier * (rack.points[left] ?? 0) + (this.extras[cell] ?? 0);
    if (10 * most + (rack.worths[this.choice] ?? 0) < this.bestStrength) return;
    const node = link >> FLAG_BITS;
    const head = graph[node] ?? 0;
    const blanks = left & rack.blanks;
    const own = rack.letters[left] ?? 0;
    const wild = blanks === 0 ? 0 : this.blankLetters;
    // Most letters lead nowhere, which is cheaper to see here than in a further call.
    const onward =
      cell + 1 === this.end ? 0 : (fits[cell + 1] ?? 0) & (letters[cell + 1] === VACANT ? own | wild : ANY_LETTER);
    for (
      let options = head & (fits[cell] ?? 0) & ~(shunned[cell] ?? 0) & (own | wild);
      options !== 0;
      options &= options - 1
    ) {
      const bit = options & -options;
      const letter = 31 - Math.clz32(bit);
      const next = graph[node + 1 + bitCount(head & (bit - 1))] ?? 0;
      if (onward !== 0 && ((graph[next >> FLAG_BITS] ?? 0) & onward) === 0) continue;
      if (own & bit) {
        const slots = left & (rack.holding[letter] ?? 0);
        this.laid[cell] = letter;
        this.spell(
          cell + 1,
          next,
          left ^ (slots & -slots),
          score + (set.points[letter] ?? 0) * (this.weights[cell] ?? 0),
        );
      }
      if (wild & bit) {
        this.laid[cell] = letter + AS_BLANK;
        this.spell(cell + 1, next, left ^ (blanks & -blanks), score);
      }
    }
  }

  private offer(score: number): void {
    const strength = 10 * score + (this.rack.worths[this.choice] ?? 0);
    if (strength < this.bestStrength || (strength === this.bestStrength && score <= this.bestScore)) return;
    this.bestStrength = strength;
    this.bestScore = score;
    this.bestStart = this.start;
    this.bestEnd = this.end;
    this.bestChoice = this.choice;
    for (let cell = this.start; cell < this.end; cell++) this.bestLaid[cell] = this.laid[cell] ?? 0;
  }

  private bestPlay(rack: string): FoundPlay {
    const { letters, codes } = this.lanes;
    let word = '';
    for (let cell = this.bestStart; cell < this.bestEnd; cell++) {
      const laid = this.bestLaid[cell] ?? 0;
      const letter = this.lexicon.set.letters.charAt(laid % AS_BLANK);
      if (letters[cell] !== VACANT) word += String.fromCharCode(codes[cell] ?? 0);
      else word += laid < AS_BLANK ? letter : letter.toLowerCase();
    }
    let leave = '';
    for (let slot = 0; slot < RACK_SIZE; slot++) if (((this.bestChoice >> slot) & 1) === 0) leave += rack.charAt(slot);
    return { at: STARTS[this.bestStart] ?? '', word, score: this.bestScore, leave, strength: this.bestStrength / 10 };
  }
}
