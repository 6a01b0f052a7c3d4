import { contenders, type MatchState } from '@taproom/rules/darts';
import type { CSSProperties, ReactNode } from 'react';
import { bareNameOf } from '../../../../ui/names.ts';
import { ShortName, seatColour } from '../../../../ui/player-name.tsx';
import type { TablePlayer } from '../../../game-module.ts';
import type { Thrower } from '../use-thrower.ts';
import { Key } from './key.tsx';
import styles from './scorer.module.css';

interface NearestQuestionProps {
  readonly state: MatchState;
  readonly players: readonly TablePlayer[];
  readonly thrower: Thrower;
}

/** Asks who won nearest the bull. */
export function NearestQuestion({ state, players, thrower }: NearestQuestionProps): ReactNode {
  const seats = contenders(state).flat();
  return (
    <div className={styles.question}>
      <p role="status">Who was nearest?</p>
      <ul className={styles.names} data-crowded={seats.length > 8}>
        {seats.map((winner) => (
          <li key={winner} style={{ '--accent': seatColour(winner) } as CSSProperties}>
            <Key look="go" shortcuts={[String(winner + 1)]} onPress={() => thrower.play({ type: 'nearest', winner })}>
              <ShortName name={bareNameOf(players, winner)} />
            </Key>
          </li>
        ))}
      </ul>
    </div>
  );
}
