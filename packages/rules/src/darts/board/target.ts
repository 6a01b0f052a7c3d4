/** Targets as people type, read and say them. */
import { accept, type Result, refuse } from '../../result.ts';
import { type Bed, bedAt, centreOf, innerCentreOf, isBed, isInnerSingle, type Spot, scoreOf } from './geometry.ts';

/** A named place to aim. */
export interface Target {
  readonly bed: Bed;
  readonly aim: Spot;
}

const RING_WORDS = new Map<string, 'S' | 'D' | 'T' | 'inner'>([
  ['', 'S'],
  ['s', 'S'],
  ['single', 'S'],
  ['outer', 'S'],
  ['outersingle', 'S'],
  ['big', 'S'],
  ['i', 'inner'],
  ['inner', 'inner'],
  ['innersingle', 'inner'],
  ['small', 'inner'],
  ['d', 'D'],
  ['double', 'D'],
  ['t', 'T'],
  ['treble', 'T'],
  ['triple', 'T'],
]);

const NAMED_BEDS = new Map<string, Bed>([
  ['25', '25'],
  ['outer', '25'],
  ['outerbull', '25'],
  ['singlebull', '25'],
  ['50', 'BULL'],
  ['bull', 'BULL'],
  ['bullseye', 'BULL'],
  ['innerbull', 'BULL'],
  ['doublebull', 'BULL'],
  ['0', 'MISS'],
  ['miss', 'MISS'],
]);

const ALLOWED = 'Aim at 1 to 20, alone or with D, T or inner (20, D16, T19, inner 14), or at 25, bull or miss.';

function middleOf(bed: Bed): Result<Target> {
  return accept({ bed, aim: centreOf(bed) });
}

/** Reads a typed target such as `20 D`, `treble 19`, `inner 14` or `bull`, in any case. */
export function parseAim(text: string): Result<Target> {
  if (isBed(text)) return middleOf(text);
  // NFKC turns the full-width letters and digits of East Asian keyboards into plain ones.
  const typed = text
    .normalize('NFKC')
    .toLowerCase()
    .trim()
    .replace(/([a-z])[\s'’-]+/g, '$1');
  const named = NAMED_BEDS.get(typed);
  if (named) return middleOf(named);

  const [, before = '', digits, after = ''] = /^([a-z]*)(\d{1,3})(?:[\s-]*([a-z]+))?$/.exec(typed) ?? [];
  const ring = before && after ? undefined : RING_WORDS.get(before || after);
  if (!digits || !ring) return refuse('invalid', `That is not a target. ${ALLOWED}`);
  const number = Number(digits);
  if (number === 25 && (ring === 'S' || ring === 'D')) return middleOf(ring === 'D' ? 'BULL' : '25');
  if (number === 25 || number === 50) {
    return refuse('invalid', '25 and 50 take no multiplier, except that D25 is the bull. Aim at 25, 50 or bull.');
  }
  if (number < 1 || number > 20) return refuse('invalid', `The board has no ${number}. ${ALLOWED}`);
  return ring === 'inner' ? accept({ bed: `S${number}`, aim: innerCentreOf(number) }) : middleOf(`${ring}${number}`);
}

/** Whether a target throws the dart away. Such a dart takes no scatter, so it never strays onto the board. */
export function isThrownAway({ bed }: Target): boolean {
  return bed === 'MISS';
}

/** Reads a typed target for its bed alone. */
export function parseTarget(text: string): Result<Bed> {
  const target = parseAim(text);
  return target.ok ? accept(target.value.bed) : target;
}

/** A bed as a scorer chalks it: T20, D16, 5, 25, Bull or Miss. */
export function bedLabel(bed: Bed): string {
  if (bed === 'BULL') return 'Bull';
  if (bed === 'MISS') return 'Miss';
  return bed.replace(/^S/, '');
}

/** A bed as a caller says it. */
export function bedInWords(bed: Bed): string {
  const { number, multiplier } = scoreOf(bed);
  if (multiplier === 1) return bedLabel(bed).toLowerCase();
  return `${multiplier === 2 ? 'double' : 'treble'} ${number}`;
}

/** An aim as it is chalked, and can be typed back: its bed's label, or `inner 14`. */
export function aimLabel(aim: Spot): string {
  return `${isInnerSingle(aim) ? 'inner ' : ''}${bedLabel(bedAt(aim))}`;
}

/** An aim as a caller says it. */
export function aimInWords(aim: Spot): string {
  return isInnerSingle(aim) ? aimLabel(aim) : bedInWords(bedAt(aim));
}
