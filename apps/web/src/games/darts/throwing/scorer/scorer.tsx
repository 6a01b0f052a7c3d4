/** The keypad for a real board. */
import { type DartsState, positionOf, readBust, readTotal, seatOnTurn, type TotalReading } from '@taproom/rules/darts';
import { type ReactNode, useState } from 'react';
import * as v from 'valibot';
import { keep, recall } from '../../../../device/storage.ts';
import { Icon } from '../../../../ui/icon.tsx';
import type { TablePlayer } from '../../../game-module.ts';
import type { Thrower } from '../use-thrower.ts';
import { DartPad } from './dart-pad.tsx';
import { Key } from './key.tsx';
import { nextQuestion, type VisitEntry } from './next-question.ts';
import { CountQuestion, NearestQuestion } from './questions.tsx';
import styles from './scorer.module.css';
import { TotalPad } from './total-pad.tsx';

const STORAGE_KEY = 'darts.entry';
const PADS = ['darts', 'total', 'board'] as const;
const PAD_LABELS = { darts: 'Darts', total: 'Total', board: 'Board' };

interface ScorerProps {
  readonly state: DartsState;
  readonly players: readonly TablePlayer[];
  readonly thrower: Thrower;
  /** The board, for tapping where each dart landed. */
  readonly children: ReactNode;
}

interface Unfinished {
  readonly turn: number;
  readonly entry: VisitEntry;
  readonly reading: TotalReading;
}

/**
 * Enters darts one by one, on keys or on the board, or a visit's total. A control whose meaning changes gets a new React
 * key: that drops what was half typed, and lets the page tell a double tap from two darts. Keys follow the
 * `predicted` game, so they change at the tap, however slow the link.
 */
export default function Scorer({ state, players, thrower, children }: ScorerProps): ReactNode {
  const [chosen, setChosen] = useState(() => recall(STORAGE_KEY, v.picklist(PADS)) ?? 'darts');
  const [unfinished, setUnfinished] = useState<Unfinished | null>(null);
  const { predicted } = thrower;
  const turn = predicted.turnNumber;
  const position = positionOf(predicted, seatOnTurn(predicted) ?? 0);
  const thrown = predicted.visit?.thrown ?? 0;
  const isMidVisit = thrown > 0;
  // A visit begun dart by dart has to end that way.
  const pad = chosen === 'total' && isMidVisit ? 'darts' : chosen;
  const asking = unfinished?.turn === turn ? unfinished : null;
  const question = asking && nextQuestion(asking.entry, asking.reading);
  const canEnter = thrower.isReady && predicted.phase === 'leg' && !question;
  const bust = readBust(position, thrown);

  function send(entry: VisitEntry): void {
    setUnfinished(null);
    thrower.play(entry);
  }

  function enter(entry: VisitEntry, reading: TotalReading): void {
    if (!isMidVisit && nextQuestion(entry, reading)) setUnfinished({ turn, entry, reading });
    else send(entry);
  }

  function choose(next: typeof chosen): void {
    keep(STORAGE_KEY, next);
    setChosen(next);
  }

  function keys(): ReactNode {
    // The server may draw lots instead, so the question waits for it.
    if (state.phase === 'bull-off' && predicted.phase === 'bull-off') {
      return <NearestQuestion key={turn} state={state} players={players} thrower={thrower} />;
    }
    if (asking && question) {
      return (
        <CountQuestion
          key={question.about}
          question={question}
          entry={asking.entry}
          out={position.out}
          onAnswer={(count) => enter({ ...asking.entry, [question.about]: count }, asking.reading)}
          onSkip={() => send(asking.entry)}
          onCancel={() => setUnfinished(null)}
        />
      );
    }
    if (pad === 'board') return children;
    if (pad === 'darts')
      return (
        <DartPad
          key={turn}
          thrown={thrown}
          disabled={!canEnter}
          onDart={(hit) => thrower.play({ type: 'dart', hit })}
        />
      );
    return (
      <TotalPad
        key={turn}
        position={position}
        disabled={!canEnter}
        onTotal={(total, reading) => enter({ type: 'visit', total }, reading)}
      />
    );
  }

  return (
    <section className={styles.scorer} aria-label="Scorer" data-pad={pad}>
      {keys()}
      <div className={styles.bar}>
        <div className={styles.pads}>
          {PADS.map((name) => (
            <button key={name} type="button" aria-pressed={name === chosen} onClick={() => choose(name)}>
              {PAD_LABELS[name]}
            </button>
          ))}
        </div>
        <Key
          key={`miss-${turn}`}
          look="plain"
          shortcuts={['m']}
          disabled={!canEnter}
          onPress={() => {
            const nothing = readTotal(position, 0);
            if (pad !== 'total') thrower.play({ type: 'dart', hit: 'MISS' });
            else if (nothing.ok) enter({ type: 'visit', total: 0 }, nothing.value);
          }}
        >
          Miss
        </Key>
        <Key
          key={`bust-${turn}`}
          look="bust"
          shortcuts={['b']}
          disabled={!canEnter || !bust.ok}
          onPress={() => bust.ok && enter({ type: 'bust' }, bust.value)}
        >
          Bust
        </Key>
        <Key
          look="plain"
          label="Undo"
          shortcuts={['u']}
          disabled={!thrower.canUndo || Boolean(question)}
          onPress={() => thrower.play({ type: 'undo' })}
        >
          <Icon name="undo" />
        </Key>
      </div>
    </section>
  );
}
