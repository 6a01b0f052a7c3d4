/** x01's keypad for a real board. */
import { type DartsState, positionOf, readBust, readTotal, seatOnTurn, type TotalReading } from '@taproom/rules/darts';
import { type ReactNode, useState } from 'react';
import type { ScorerProps } from '../../match/look.ts';
import { DartPad } from '../../throwing/scorer/dart-pad.tsx';
import { Key } from '../../throwing/scorer/key.tsx';
import { canEnter, ScorerFrame, usePadChoice } from '../../throwing/scorer/scorer-frame.tsx';
import { CountQuestion } from './count-question.tsx';
import { nextQuestion, type VisitEntry } from './next-question.ts';
import { TotalPad } from './total-pad.tsx';

const PADS = [
  { id: 'darts', label: 'Darts' },
  { id: 'total', label: 'Total' },
  { id: 'board', label: 'Board' },
] as const;

interface Unfinished {
  readonly turn: number;
  readonly entry: VisitEntry;
  readonly reading: TotalReading;
}

/** Enters darts one by one, on keys or on the board, or a visit's total. */
export default function Scorer({ state, players, thrower, children }: ScorerProps<DartsState>): ReactNode {
  const choice = usePadChoice('darts.entry', PADS);
  const [unfinished, setUnfinished] = useState<Unfinished | null>(null);
  const { predicted } = thrower;
  const turn = predicted.turnNumber;
  const position = positionOf(predicted, seatOnTurn(predicted) ?? 0);
  const thrown = predicted.visit?.thrown ?? 0;
  const isMidVisit = thrown > 0;
  // A visit begun dart by dart has to end that way.
  const pad = choice.chosen === 'total' && isMidVisit ? 'darts' : choice.chosen;
  const asking = unfinished?.turn === turn ? unfinished : null;
  const question = asking && nextQuestion(asking.entry, asking.reading);
  const isOff = !canEnter(thrower) || Boolean(question);
  const bust = readBust(position, thrown);

  function send(entry: VisitEntry): void {
    setUnfinished(null);
    thrower.play(entry);
  }

  function enter(entry: VisitEntry, reading: TotalReading): void {
    if (!isMidVisit && nextQuestion(entry, reading)) setUnfinished({ turn, entry, reading });
    else send(entry);
  }

  function miss(): void {
    const nothing = readTotal(position, 0);
    if (pad !== 'total') thrower.play({ type: 'dart', hit: 'MISS' });
    else if (nothing.ok) enter({ type: 'visit', total: 0 }, nothing.value);
  }

  function keys(): ReactNode {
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
        <DartPad key={turn} thrown={thrown} disabled={isOff} onDart={(hit) => thrower.play({ type: 'dart', hit })} />
      );
    return (
      <TotalPad
        key={turn}
        position={position}
        disabled={isOff}
        onTotal={(total, reading) => enter({ type: 'visit', total }, reading)}
      />
    );
  }

  const bustKey = (
    <Key
      key={`bust-${turn}`}
      look="bust"
      shortcuts={['b']}
      disabled={isOff || !bust.ok}
      onPress={() => bust.ok && enter({ type: 'bust' }, bust.value)}
    >
      Bust
    </Key>
  );
  return (
    <ScorerFrame {...{ state, players, thrower, choice }} isAsking={Boolean(question)} extraKey={bustKey} onMiss={miss}>
      {keys()}
    </ScorerFrame>
  );
}
