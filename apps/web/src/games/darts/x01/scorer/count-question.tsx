import type { DartsOptions } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import { Key } from '../../throwing/scorer/key.tsx';
import styles from '../../throwing/scorer/scorer.module.css';
import type { Question, VisitEntry } from './next-question.ts';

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
