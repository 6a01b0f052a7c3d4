import { type MatchState, wonLeg } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import shouts from '../../../ui/shout.module.css';
import styles from './banner.module.css';
import { howWon, resultSentence, sideDoes } from './commentary.ts';
import type { Looked } from './look.ts';
import { dartCount, shownVisit } from './shown-darts.ts';

/** A dart hangs about this far below its point. */
const HANG_MM = 55;
/** A longer shout than this is set smaller. */
const SHORT_SHOUT = 4;
const PASSING = `${styles.banner} ${shouts.passing}`;

type BannerProps<State extends MatchState> = Looked<State> & { readonly isFresh: boolean };

/** The caller's shout across the board. The match's result stays up; a leg, a set, a bust or a big score fades. */
export function Banner<State extends MatchState>({ look, state, players, isFresh }: BannerProps<State>): ReactNode {
  const visit = shownVisit(state);
  const won = wonLeg(state);
  const caption = won && [howWon(won), won.finish && look.finishLabel?.(won.finish)].filter(Boolean).join(' · ');
  // Keep to the half of the board that the last dart is not in.
  const half = (visit?.darts.at(-1)?.at?.[1] ?? 0) < HANG_MM ? 'top' : 'bottom';
  if (state.phase === 'over') {
    const isNews = isFresh && won !== null;
    return (
      <p
        className={`${styles.banner} ${isNews ? shouts.flare : ''}`}
        data-kind="win"
        data-half={half}
        data-fresh={isNews}
      >
        <small>{caption ?? 'By resignation'}</small>
        <strong>{resultSentence(state, players)}</strong>
      </p>
    );
  }
  if (won) {
    const prize = won.prize.toLowerCase();
    return (
      <p key={`leg-${state.legs.length}`} className={PASSING} data-kind={prize} data-half={half} aria-hidden>
        <small>{caption}</small>
        <strong>
          {sideDoes(state, players, won.seat, 'take')} the {prize}
        </strong>
      </p>
    );
  }
  const call = isFresh && visit ? look.callFor(visit) : null;
  if (!call) return null;
  return (
    <p
      key={dartCount(state)}
      className={`${PASSING} ${call.kind === 'maximum' ? shouts.flare : ''}`}
      data-kind={call.kind}
      data-half={half}
      aria-hidden
    >
      <strong data-long={call.text.length > SHORT_SHOUT}>{call.text}</strong>
      {call.caption && <small>{call.caption}</small>}
    </p>
  );
}
