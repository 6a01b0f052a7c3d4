/** A game's result in words, for the page and for the picture under its link. */
import type { GameResult, SeatResult } from '@taproom/rules';

/** The figure that matters for a seat. */
export function figureFor({ figure, score }: SeatResult): NonNullable<SeatResult['figure']> {
  return figure ?? { value: score.toLocaleString('en-GB'), unit: '' };
}

/** Each seat's result with its index, best first. */
export function inOrder({ seats }: GameResult): (SeatResult & { readonly seat: number })[] {
  return seats.map((result, seat) => ({ ...result, seat })).sort((a, b) => a.place - b.place);
}

/** Whether nobody was played against: one player, or all in one team. */
export function isOneSided({ seats, winners }: GameResult): boolean {
  return (
    seats.length === 1 || (winners.length === 0 && seats.every(({ score }) => score === seats[0]?.score && score > 0))
  );
}

/** "2–0" between two sides, or a lone side's own figure. Among more there is none, and nor after a walkover. */
export function scorelineOf(result: GameResult, resigned: readonly number[]): string | null {
  const ordered = inOrder(result);
  const sides = ordered.filter(({ place }, index) => !result.hasTeams || place !== ordered[index - 1]?.place);
  const figures = sides.map(figureFor);
  if (isOneSided(result)) return `${figures[0]?.value} ${figures[0]?.unit}`.trim();
  const isWalkover = ordered.every(({ seat, place }) => place === 1 || resigned.includes(seat)) && resigned.length > 0;
  return sides.length === 2 && !isWalkover ? figures.map(({ value }) => value).join('–') : null;
}
