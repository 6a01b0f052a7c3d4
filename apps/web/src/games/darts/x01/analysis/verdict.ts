/** Choices and luck in words. The rules measure them in visits, which this turns into darts. */
import {
  aimInWords,
  bedAt,
  type ChoicesAndLuck,
  type CostlyAim,
  DARTS_PER_VISIT,
  isInnerSingle,
} from '@taproom/rules/darts';

type Basis = ChoicesAndLuck['judgedBy'];

/** Null for less than half a dart, which nobody would notice. */
function inDarts(visits: number): string | null {
  const darts = Math.round(Math.abs(visits) * DARTS_PER_VISIT);
  if (darts === 0) return null;
  return darts === 1 ? 'about a dart' : `about ${darts} darts`;
}

/** What a player's aims cost. */
export function choicesInWords(cost: number): string {
  const darts = cost > 0 && inDarts(cost);
  return darts ? `Better aim would have saved ${darts}.` : 'Aimed in the right places, or as good as.';
}

/** What a player's landings added: below 0 is good luck. */
export function luckInWords(luck: number, basis: Basis): string {
  const darts = inDarts(luck);
  const cause = basis === 'held' ? 'timing and luck' : 'luck';
  if (!darts) return `The ${cause} evened out.`;
  return luck < 0 ? `Good ${cause} saved ${darts}.` : `Bad ${cause} cost ${darts}.`;
}

/** One aim that cost something, and what would have been better. */
export function costlyAimInWords({ score, aim, best }: CostlyAim, basis: Basis): string {
  const bed = bedAt(aim);
  const [tried, better] = [aimInWords(aim), aimInWords(best.aim)];
  const went = `On ${score}, ${basis === 'released' ? 'let go over' : 'went for'}`;
  if (tried === better) return `${went} the wrong part of ${better}.`;
  const shot = `${better} was the shot${best.bustsTo === null ? '' : ', to bust on purpose'}.`;
  if (bed === 'MISS') return `${went} a spot off the board; ${shot}`;
  if (bed === best.chart) return `${went} the chart’s ${tried}; at this skill, ${shot}`;
  return `${went} ${bed === best.bed && isInnerSingle(best.aim) ? 'outer ' : ''}${tried}; ${shot}`;
}
