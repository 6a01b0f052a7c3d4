/** Targets as people type, read and say them. */
import { accept, type Result, refuse } from '../result.ts';
import { type Bed, scoreOf } from './board.ts';

const RING_WORDS = new Map<string, 'S' | 'D' | 'T'>([
  ['', 'S'],
  ['s', 'S'],
  ['single', 'S'],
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
  ['50', 'BULL'],
  ['bull', 'BULL'],
  ['bullseye', 'BULL'],
  ['innerbull', 'BULL'],
  ['0', 'MISS'],
  ['miss', 'MISS'],
]);

const ALLOWED = 'Aim at 1 to 20, alone or with D or T (20, D16, T19), or at 25, bull or miss.';

/** Reads a typed target such as `20 D`, `treble 19` or `bull`, in any case. */
export function parseTarget(text: string): Result<Bed> {
  // NFKC turns the full-width letters and digits of East Asian keyboards into plain ones.
  const typed = text.normalize('NFKC').toLowerCase().trim();
  const named = NAMED_BEDS.get(typed.replace(/(?<=[a-z])[\s'’-]+/g, ''));
  if (named) return accept(named);

  const [, before = '', digits, after = ''] = /^(?:([a-z]+)[\s-]*)?(\d{1,3})(?:[\s-]*([a-z]+))?$/.exec(typed) ?? [];
  const ring = before && after ? undefined : RING_WORDS.get(before || after);
  if (!digits || !ring) return refuse('invalid', `That is not a target. ${ALLOWED}`);
  const number = Number(digits);
  if (number === 25 || number === 50) {
    return refuse('invalid', '25 and 50 take no multiplier. Aim at 25 for the outer bull, or at 50 or bull.');
  }
  if (number < 1 || number > 20) return refuse('invalid', `The board has no ${number}. ${ALLOWED}`);
  return accept<Bed>(`${ring}${number}`);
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
