import { START_SCORES, sidesOf } from '@taproom/rules/darts';
import type { ReactNode } from 'react';
import styles from './even-it-up.module.css';
import type { Plan } from './plan.ts';
import { type EvenProps, useEveningUp } from './use-evening-up.ts';

function PlanTable({ plan }: { readonly plan: Plan }): ReactNode {
  return (
    <table className={styles.plan} aria-label="Even starts">
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">From</th>
          <th scope="col">To win</th>
        </tr>
      </thead>
      <tbody>
        {plan.sides.map(({ seats, grounds, start, chance }) => (
          <tr key={seats[0]?.id}>
            <th scope="row">
              {seats.map(({ id, name }, member) => (
                <div key={id}>
                  <bdi>{name}</bdi> <span className="hint">{grounds[member]}</span>
                </div>
              ))}
            </th>
            <td>{start}</td>
            <td>{Math.round(100 * chance)}%</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function note(plan: Plan | null, isRealBoard: boolean): string {
  if (plan?.isEven) return 'Everyone has about the same chance of the match.';
  if (plan)
    return `Starts from ${START_SCORES.lowest} to ${START_SCORES.highest} can’t make this even. These come closest.`;
  const basis = isRealBoard
    ? 'their average in this room, or their skill level until they have one'
    : 'their skill level';
  return `Gives everyone a start that makes it anyone’s match, from ${basis}.`;
}

/** The host's button that sets every seat's start, and each side's chance once it has. */
export default function EvenItUp(props: EvenProps): ReactNode {
  const { options, seats, onChange } = props;
  const { plan, isWorking, problem, remembers, evenUp, putBack } = useEveningUp(props);
  if (options.throws === 'perfect' || sidesOf(seats.map((seat) => seat.options)).length < 2) return null;
  const isOff = isWorking || !onChange;
  return (
    <section className={styles.even} aria-label="Handicaps">
      <div className="cluster">
        <button type="button" className="button small" disabled={isOff} onClick={evenUp}>
          Even it up
        </button>
        {seats.some((seat) => seat.options.start !== null) && (
          <button key={`${remembers}`} type="button" className="button quiet small" disabled={isOff} onClick={putBack}>
            {remembers ? 'Put back' : 'Clear handicaps'}
          </button>
        )}
      </div>
      {plan && <PlanTable plan={plan} />}
      <p className={problem ? 'refusal' : 'hint'} role="status">
        {problem ?? (isWorking ? 'Working out the starts…' : note(plan, options.throws === 'board'))}
      </p>
    </section>
  );
}
