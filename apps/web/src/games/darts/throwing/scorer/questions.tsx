/** What the scorer asks in the keypad's place. */
import type { DartsOptions, DartsState } from '@taproom/rules/darts';
import type { CSSProperties, ReactNode } from 'react';
import { bareNameOf } from '../../../../ui/names.ts';
import { ShortName, seatColour } from '../../../../ui/player-name.tsx';
import type { TablePlayer } from '../../../game-module.ts';
import type { Thrower } from '../use-thrower.ts';
import { Key } from './key.tsx';
import type { Question, VisitEntry } from './next-question.ts';
import styles from './scorer.module.css';

interface CountQuestionProps {
  readonly question: Question;
  readonly entry: VisitEntry;
  readonly out: DartsOptions['out'];
  onAnswer(count: number): void;
  onSkip(): void;
  onCancel(): void;
}

/** Asks how many darts a visit took, or how many of them went at a finish. */
export function CountQuestion({ question, entry, out, onAnswer, onSkip, onCancel }: CountQuestionProps): ReactNode {
  const atFinish = `How many at a ${out === 'double' ? 'double' : 'finish'}?`;
  return (
    <div className={styles.question}>
      <p role="status">
        {entry.type === 'bust' ? 'Bust' : entry.total}. {question.about === 'darts' ? 'How many darts?' : atFinish}
      </p>
      <div className={styles.row}>
        {question.answers.map((count) => (
          <Key key={count} shortcuts={[String(count)]} onPress={() => onAnswer(count)}>
            {count}
          </Key>
        ))}
      </div>
      <div className={styles.row}>
        <Key look="plain" shortcuts={['escape', 'backspace']} onPress={onCancel}>
          Cancel
        </Key>
        {question.isSkippable && (
          <Key look="plain" shortcuts={['enter']} onPress={onSkip}>
            Skip
          </Key>
        )}
      </div>
    </div>
  );
}

interface NearestQuestionProps {
  readonly state: DartsState;
  readonly players: readonly TablePlayer[];
  readonly thrower: Thrower;
}

/** Asks who won nearest the bull. */
export function NearestQuestion({ state, players, thrower }: NearestQuestionProps): ReactNode {
  return (
    <div className={styles.question}>
      <p role="status">Who was nearest?</p>
      <ul className={styles.names}>
        {state.players.map(
          ({ resigned }, winner) =>
            !resigned && (
              <li key={winner} style={{ '--accent': seatColour(winner) } as CSSProperties}>
                <Key
                  look="go"
                  shortcuts={[String(winner + 1)]}
                  onPress={() => thrower.play({ type: 'nearest', winner })}
                >
                  <ShortName name={bareNameOf(players, winner)} />
                </Key>
              </li>
            ),
        )}
      </ul>
    </div>
  );
}
