/** Choices and luck in a pub player's words: darts, where the rules count visits. */
import { bedInWords, type CostlyAim, DARTS_PER_VISIT } from '@taproom/rules/darts';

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
export function luckInWords(luck: number): string {
  const darts = inDarts(luck);
  if (!darts) return 'The luck evened out.';
  return luck < 0 ? `Good luck saved ${darts}.` : `Bad luck cost ${darts}.`;
}

/** One aim that cost something, and what would have been better. */
export function costlyAimInWords({ score, aimed, best }: CostlyAim): string {
  if (aimed === best) return `On ${score}, went for the wrong part of ${bedInWords(best)}.`;
  const went = aimed === 'MISS' ? 'aimed off the board' : `went for ${bedInWords(aimed)}`;
  return `On ${score}, ${went}; ${best === 'MISS' ? 'missing on purpose' : bedInWords(best)} was the shot.`;
}
