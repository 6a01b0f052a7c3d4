/** What every game's keypad has: a choice of pads, the call on the bull, Miss and Undo. */
import type { MatchState } from '@taproom/rules/darts';
import { type ReactNode, useState } from 'react';
import * as v from 'valibot';
import { keep, recall } from '../../../../device/storage.ts';
import { Icon } from '../../../../ui/icon.tsx';
import type { TablePlayer } from '../../../game-module.ts';
import type { Thrower } from '../use-thrower.ts';
import { Key } from './key.tsx';
import { NearestQuestion } from './nearest-question.tsx';
import styles from './scorer.module.css';

/** The ways to enter a visit, and which this browser has chosen. */
export interface PadChoice<Pad extends string = string> {
  readonly pads: readonly { readonly id: Pad; readonly label: string }[];
  readonly chosen: Pad;
  choose(pad: Pad): void;
}

/** A choice among pads that is kept under a key of the browser's storage. The first is the default. */
export function usePadChoice<Pad extends string>(
  storageKey: string,
  pads: readonly [PadChoice<Pad>['pads'][number], ...PadChoice<Pad>['pads']],
): PadChoice<Pad> {
  const [chosen, setChosen] = useState(() => recall(storageKey, v.picklist(pads.map(({ id }) => id))) ?? pads[0].id);
  const choose = (pad: Pad): void => {
    keep(storageKey, pad);
    setChosen(pad);
  };
  return { pads, chosen, choose };
}

interface ScorerFrameProps {
  readonly state: MatchState;
  readonly players: readonly TablePlayer[];
  readonly thrower: Thrower;
  readonly choice: PadChoice;
  /** Whether a question stands in the keypad's place. */
  readonly isAsking?: boolean;
  /** The game's own key on the bar. */
  readonly extraKey?: ReactNode;
  readonly children: ReactNode;
  onMiss(): void;
}

/** Whether the next key would enter a dart. */
export function canEnter({ isReady, predicted }: Thrower): boolean {
  return isReady && predicted.phase === 'leg';
}

/**
 * A control whose meaning changes gets a new React key: that drops what was half typed, and lets the page tell a double
 * tap from two darts. Keys follow the `predicted` game, so they change at the tap, however slow the link.
 */
export function ScorerFrame(props: ScorerFrameProps): ReactNode {
  const { state, players, thrower, choice, isAsking = false, extraKey, children, onMiss } = props;
  const turn = thrower.predicted.turnNumber;
  // The server may draw lots instead, so the question waits for it.
  const isForBull = state.phase === 'bull-off' && thrower.predicted.phase === 'bull-off';
  return (
    <section className={styles.scorer} aria-label="Scorer" data-pad={choice.chosen}>
      {isForBull ? <NearestQuestion key={turn} state={state} players={players} thrower={thrower} /> : children}
      <div className={styles.bar}>
        <div className={styles.pads}>
          {choice.pads.map(({ id, label }) => (
            <button key={id} type="button" aria-pressed={id === choice.chosen} onClick={() => choice.choose(id)}>
              {label}
            </button>
          ))}
        </div>
        <div className={styles.barKeys}>
          <Key
            key={`miss-${turn}`}
            look="plain"
            shortcuts={['m']}
            disabled={!canEnter(thrower) || isAsking}
            onPress={onMiss}
          >
            Miss
          </Key>
          {extraKey}
          <Key
            look="plain"
            label="Undo"
            shortcuts={['u']}
            disabled={!thrower.canUndo || isAsking}
            onPress={() => thrower.play({ type: 'undo' })}
          >
            <Icon name="undo" />
          </Key>
        </div>
      </div>
    </section>
  );
}
