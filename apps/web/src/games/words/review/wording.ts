/** What the review says. */
import { HIDDEN, type PastTurn, type ScoredMove, spell, toBrackets, type Verdict } from '@taproom/rules/words';

function points(count: number): string {
  return count === 1 ? '1 point' : `${count} points`;
}

/** A chance. Only a certainty is 0% or 100%. */
export function percent(chance: number): string {
  const whole = Math.round(100 * chance);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, whole)) : whole}%`;
}

/** A number of points with its sign. */
export function signed(value: number): string {
  const whole = Math.round(value);
  return whole < 0 ? `−${-whole}` : `+${whole}`;
}

/** What was done on a turn. */
export function describeMove({ move, withdrawn }: PastTurn): string {
  if (move.type === 'exchange')
    return `Exchanged ${move.tiles.includes(HIDDEN) ? move.tiles.length : toBrackets(move.tiles)}`;
  if (move.type === 'pass') return move.cause ? 'Ran out of time' : 'Passed';
  return `${move.at} ${spell(move.word)} ${withdrawn ? 'withdrawn' : move.score}`;
}

/** A move that could be made, without its place or score. */
export function nameMove(move: ScoredMove['move']): string {
  if (move.type === 'play') return spell(move.word);
  return move.type === 'pass' ? 'Pass' : `Exchange ${toBrackets(move.tiles)}`;
}

function describeEndgame({ spread, played, exact }: NonNullable<Verdict['endgame']>, lead: number): string {
  const ending = (margin: number): string =>
    margin === 0 ? 'draws' : `${margin > 0 ? 'wins' : 'loses'} by ${Math.abs(margin)}`;
  const grounds = exact ? 'With best play by both' : 'As far as the search got';
  if (played >= spread) return `Nothing was better. ${grounds}, it ${ending(lead + played)}.`;
  return `${grounds}, this ${ending(lead + played)}, and the best move ${ending(lead + spread)}.`;
}

/** What a turn gave up, without saying what was better. */
export function describeLoss({ situation }: PastTurn, { pointsMissed, strengthMissed, endgame }: Verdict): string {
  const [own = 0, other = 0] = situation.scores;
  if (endgame) return describeEndgame(endgame, own - other);
  if (strengthMissed === 0) {
    return pointsMissed === 0
      ? 'Nothing was better.'
      : `The strongest move, though it passed up ${points(pointsMissed)}.`;
  }
  const score = pointsMissed === 0 ? 'Nothing scored more' : `It scored ${points(pointsMissed)} less than the top play`;
  return `Gave up ${strengthMissed.toFixed(1)} in strength. ${score}.`;
}

/** How a second try compares with the best move and with the one that was made. */
export function describeTry(
  worth: number,
  { strength, strengthMissed, endgame }: Verdict,
): { isBest: boolean; text: string } {
  const gain = Math.round(10 * (worth - strength)) / 10;
  const amount = (value: number): string => (endgame ? points(value) : value.toFixed(1));
  if (gain >= strengthMissed)
    return { isBest: true, text: `You found it! That is ${amount(gain)} better than in the game.` };
  const short = `The best is ${amount(strengthMissed - gain)} better`;
  if (gain === 0) return { isBest: false, text: `As good as in the game. ${short}.` };
  const text =
    gain > 0 ? `${amount(gain)} better than in the game. ${short} still.` : `${amount(-gain)} worse than in the game.`;
  return { isBest: false, text };
}
