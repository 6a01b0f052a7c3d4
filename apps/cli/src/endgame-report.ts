import type { Endgame } from '@taproom/rules/words';

const signed = (points: number): string => (points > 0 ? `+${points}` : String(points));

/** An endgame as a table of its turns, with the settlement and the verdict. */
export function endgameReport({ spread, exact, line }: Endgame): string {
  const row = (who: string, what: string, points: string): string =>
    `${who.padEnd(10)}${what.padEnd(24)}${points.padStart(5)}`.trimEnd();
  let settlement = spread;
  const turns = line.map((turn, index) => {
    const [who, sign] = index % 2 === 0 ? ['you', 1] : ['opponent', -1];
    if ('pass' in turn) return row(who, 'pass', '');
    settlement -= sign * turn.score;
    return row(who, `${turn.at.padEnd(5)}${turn.word}`, signed(sign * turn.score));
  });
  const verdict = exact ? 'exact: best play by both' : 'not exact: time ran out, so allow more --seconds';
  return [...turns, row('', 'tiles left', signed(settlement)), `${row('', 'spread', signed(spread))}  ${verdict}`].join(
    '\n',
  );
}
