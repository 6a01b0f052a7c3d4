import { TOOL_PATHS } from '@taproom/protocol';
import { dayOf, type MazeState, type Shadow, scoresOf } from '@taproom/rules/maze';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { isolate, nameOf } from '../../ui/names.ts';
import type { AfterwordProps } from '../game-module.ts';
import { points } from './commentary.ts';
import { noteRun, type Streak, streakInWords } from './daily/streak.ts';
import { dayInWords, today } from './daily/today.ts';
import styles from './rival/rival.module.css';
import { useRival } from './rival/use-shadow.ts';

/** Counts a day's maze that this device has run to its end, and gives the streak. */
function useStreak({ state, ownSeats }: AfterwordProps<MazeState>): Streak | null {
  const [streak, setStreak] = useState<Streak | null>(null);
  const day = dayOf(state.options);
  // A run that midnight overtook still counts for its day.
  const isOnItsDay = day !== null && [today(), today(new Date(state.beganAt ?? 0))].includes(day);
  const scores = state.world.seats.flatMap(({ score, resigned }, seat) =>
    ownSeats?.includes(seat) && !resigned ? score : [],
  );
  const best = isOnItsDay && scores.length > 0 ? Math.max(...scores) : null;
  useEffect(() => setStreak(day === null || best === null ? null : noteRun(day, best)), [day, best]);
  return streak;
}

function verdictOf(name: string, score: number, shadow: Shadow): string {
  const [rival, margin] = [isolate(shadow.name), points(Math.abs(score - shadow.score))];
  if (score === shadow.score) return `A dead heat with ${rival}`;
  return score > shadow.score ? `${name} beat ${rival} by ${margin}` : `${rival} beat ${name} by ${margin}`;
}

/** Whose day's maze it was, who won a race against a shadow, and the way to play too. */
export function Afterword(props: AfterwordProps<MazeState>): ReactNode {
  const { state, players, savedGame, ownSeats } = props;
  const streak = useStreak(props);
  const rival = useRival(state);
  const day = dayOf(state.options);
  const [name, score = 0] = [nameOf(players, 0), scoresOf(state.world)[0]];
  const isSolo = players.length === 1;
  const course = day && `The maze of ${dayInWords(day)}`;
  const mayRace = isSolo && savedGame !== null;
  return (
    <div className={styles.afterword}>
      <p role="status">
        {rival?.ok ? (
          <>
            <strong>{verdictOf(name, score, rival.value)}</strong>
            <span>
              {savedGame && <Link href={`/g/${savedGame}`}>{`${name}'s run, ${points(score)}`}</Link>}
              {savedGame && ' · '}
              <Link href={`/g/${state.options.rival}`}>
                {`${isolate(rival.value.name)}'s run, ${points(rival.value.score)}`}
              </Link>
            </span>
          </>
        ) : (
          isSolo && !ownSeats && <strong>{`${name} scored ${points(score)}`}</strong>
        )}
        <span>{[course, streak && streakInWords(streak)].filter(Boolean).join(' · ')}</span>
      </p>
      {(!ownSeats || (mayRace && ownSeats.length === 0)) && (
        <Link href={mayRace ? `/g/${savedGame}/race` : TOOL_PATHS.todaysMaze} className="button primary">
          {mayRace ? 'Race this run' : "Play today's maze"}
        </Link>
      )}
    </div>
  );
}
