import { type Attempt, type Reveal, spell } from '@taproom/rules/words';
import type { CSSProperties, ReactNode } from 'react';
import { bareNameOf } from '../../../ui/names.ts';
import { ShortName, seatColour } from '../../../ui/player-name.tsx';
import type { TablePlayer } from '../../game-module.ts';
import { Tile } from '../tile.tsx';
import styles from './reveal.module.css';

interface RevealProps {
  readonly reveal: Reveal;
  readonly players: readonly TablePlayer[];
}

/** A play, or none, and the seats that made it. */
interface Found {
  readonly play: Attempt | null;
  readonly seats: number[];
}

/** Each different word and score once, highest first. */
function grouped({ plays }: Reveal): [string, Found][] {
  const groups = new Map<string, Found>();
  for (const [seat, play] of plays.entries()) {
    const key = play ? `${play.word.toUpperCase()} ${play.score}` : '';
    groups.set(key, { play, seats: [...(groups.get(key)?.seats ?? []), seat] });
  }
  return [...groups].sort(([, a], [, b]) => (b.play?.score ?? -1) - (a.play?.score ?? -1));
}

/** What everyone played in a round. Inside the show, they appear from the lowest up. */
export function Plays({ reveal, players }: RevealProps): ReactNode {
  const groups = grouped(reveal);
  return (
    <ol className={styles.plays} aria-label="Plays">
      {groups.map(([key, { play, seats }], place) => (
        <li
          key={key}
          data-top={play?.score === reveal.best.score}
          style={{ '--cue': 1 - (place + 1) / groups.length } as CSSProperties}
        >
          <span className={styles.word}>{play ? spell(play.word.toUpperCase()) : <i>No play</i>}</span>
          <span className={styles.finders}>
            {seats.map((seat) => (
              <span key={seat} style={{ background: seatColour(seat) }}>
                <ShortName name={bareNameOf(players, seat)} />
                {reveal.plays[seat]?.standIn && <small>’s stand-in</small>}
              </span>
            ))}
          </span>
          <b>{play?.score ?? 0}</b>
        </li>
      ))}
    </ol>
  );
}

interface RevealShowProps extends RevealProps {
  /** A replay's show leaves its controls uncovered. */
  readonly isLive: boolean;
  readonly onClose: (() => void) | null;
}

/** The show at the close of a round: everyone's play, and last of all the best there was. */
export function RevealShow({ reveal, players, isLive, onClose }: RevealShowProps): ReactNode {
  const { word, at, score } = reveal.best;
  const finders = reveal.plays.filter((play) => play?.score === score).length;
  return (
    <section
      className={styles.show}
      aria-label="The round's plays"
      data-live={isLive}
      data-rows={reveal.plays.length > 8 ? 'many' : 'few'}
    >
      <div className={styles.best}>
        <p>
          Best play, at {at} · {finders === 0 ? 'nobody found it' : `found by ${finders}`}
        </p>
        <div className={styles.tiles} role="img" aria-label={spell(word.toUpperCase())}>
          {[...word].map((letter, index) => (
            <Tile key={index} letter={letter} />
          ))}
        </div>
        <strong>{score}</strong>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div className={styles.scroller} tabIndex={0} data-scrolls>
        <Plays reveal={reveal} players={players} />
      </div>
      {onClose && (
        <button type="button" className="button small" onClick={onClose}>
          Carry on
        </button>
      )}
    </section>
  );
}
