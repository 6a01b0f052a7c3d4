import { type DartsState, type Visit, type WonLeg, wonLeg } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { bareNameOf } from '../../../ui/names.ts';
import type { TablePlayer } from '../../game-module.ts';
import { howWon, resultSentence } from '../match/commentary.ts';
import { dartCount, shownVisit } from '../match/shown-darts.ts';
import styles from './banner.module.css';
import { callFor } from './commentary.ts';

/** A dart hangs about this far below its point. */
const HANG_MM = 55;

interface BannerProps {
  readonly state: DartsState;
  readonly players: readonly TablePlayer[];
  readonly isFresh: boolean;
}

function caption(won: WonLeg<Visit>): string {
  return won.finish ? `${howWon(won)} · ${won.finish.points} checkout` : howWon(won);
}

/** The caller's shout across the board. The match's result stays up; a leg, a set, a bust or a big score fades. */
export function Banner({ state, players, isFresh }: BannerProps): ReactNode {
  const visit = shownVisit(state);
  const won = wonLeg(state);
  // Keep to the half of the board that the last dart is not in.
  const half = (visit?.darts.at(-1)?.at?.[1] ?? 0) < HANG_MM ? 'top' : 'bottom';
  if (state.phase === 'over') {
    return (
      <p className={styles.banner} data-kind="win" data-half={half} data-fresh={isFresh && won !== null}>
        <small>{won ? caption(won) : 'By resignation'}</small>
        <strong>{resultSentence(state, players)}</strong>
      </p>
    );
  }
  if (won) {
    const prize = won.prize.toLowerCase();
    return (
      <p key={`leg-${state.legs.length}`} className={styles.banner} data-kind={prize} data-half={half} aria-hidden>
        <small>{caption(won)}</small>
        <strong>
          <bdi>{bareNameOf(players, won.seat)}</bdi> takes the {prize}
        </strong>
      </p>
    );
  }
  const call = isFresh && visit ? callFor(visit) : null;
  if (!call) return null;
  return (
    <p key={dartCount(state)} className={styles.banner} data-kind={call.kind} data-half={half} aria-hidden>
      <strong>{call.text}</strong>
      {call.kind === 'maximum' && <small>One hundred and eighty!</small>}
    </p>
  );
}
