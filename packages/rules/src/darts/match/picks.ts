import type { PickedBy } from './events.ts';

const REASONS: Readonly<Record<PickedBy, string>> = {
  bull: 'is nearest the bull, and ',
  call: 'is nearest the bull, and ',
  lots: 'wins the draw, and ',
  seats: '',
};

/** Who was picked to throw first, or by a decider to take the leg, and why. */
export function pickInWords(name: string, by: PickedBy, isDecider: boolean): string {
  return `${name} ${REASONS[by]}${isDecider ? 'takes the leg' : 'throws first'}.`;
}
