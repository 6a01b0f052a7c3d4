import type { DartsState, ChoicesAndLuck as Split } from '@taproom/rules/darts';
import { type ReactNode, useCallback } from 'react';
import type { Question } from '../../analyst/ask.ts';
import { useAnswer } from '../../analyst/use-answer.ts';
import { MarkedName } from '../../match/stats/seat-mark.tsx';
import styles from '../../match/stats/stats-panel.module.css';
import { choicesInWords, costlyAimInWords, luckInWords } from './verdict.ts';

interface ChoicesAndLuckProps {
  readonly state: DartsState;
  readonly names: readonly string[];
}

/** How much of each player's result came from where they aimed, and how much from where the darts fell. */
export function ChoicesAndLuck({ state, names }: ChoicesAndLuckProps): ReactNode {
  const question = useCallback<Question<Split[]>>((analyst) => analyst.choicesAndLuck(state), [state]);
  const { answer, hasFailed } = useAnswer(question);
  return (
    <section className="stack">
      <h3>Choices and luck</h3>
      {answer?.map(({ seat, judgedBy, choices, luck, worst }) => (
        <div key={seat} className={styles.verdict}>
          <MarkedName seat={seat} name={names[seat] ?? ''} />
          <p>
            {choicesInWords(choices)} {state.options.throws !== 'perfect' && luckInWords(luck, judgedBy)}
          </p>
          <ul>
            {worst.map((aim) => (
              <li key={`${aim.visit} ${aim.dart}`}>{costlyAimInWords(aim, judgedBy)}</li>
            ))}
          </ul>
        </div>
      ))}
      <p className="hint" role="status">
        {hasFailed && 'This could not be worked out. Reload the page to try again.'}
        {!hasFailed && !answer && 'Going over every dart…'}
        {answer &&
          'Each aim is set against the best one at that player’s skill, and each landing against what that aim usually gives.'}
        {answer?.some(({ judgedBy }) => judgedBy === 'held') && ' Your aim is the spot that you held.'}
        {answer?.some(({ judgedBy }) => judgedBy === 'released') &&
          ' Where the spot that was held is not on record, the aim is where the sight was let go.'}
      </p>
    </section>
  );
}
