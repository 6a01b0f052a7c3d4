/** The simulator's form as it is typed, before the rules check it. */
import { distinctName, type Schema } from '@taproom/rules';
import { SKILLS, STRATEGIES, type Strategy } from '@taproom/rules/darts';
import * as v from 'valibot';

/** One player's fields. `key` outlasts the removal of a player above. */
export interface PlayerDraft {
  readonly key: number;
  readonly name: string;
  readonly sigma: string;
  readonly strategy: Strategy;
}

/** The whole form. */
export interface Draft {
  readonly players: readonly PlayerDraft[];
  readonly legs: string;
  readonly seed: string;
}

/** Checks a draft that the browser kept. Its fields may be half typed. */
export const draftSchema: Schema<Draft> = v.object({
  players: v.pipe(
    v.array(v.object({ key: v.number(), name: v.string(), sigma: v.string(), strategy: v.picklist(STRATEGIES) })),
    v.minLength(1),
  ),
  legs: v.string(),
  seed: v.string(),
});

/** Each strategy's name, and what it does. */
export const STRATEGY_NOTES: Readonly<Record<Strategy, { readonly label: string; readonly note: string }>> = {
  optimal: {
    label: 'Optimal',
    note: 'Takes the aim that finishes in the fewest visits, on average, for its own skill.',
  },
  duel: {
    label: 'Duel',
    note: 'Watches the others’ scores, and takes the aim with the best chance of winning the leg.',
  },
  classic: {
    label: 'Classic',
    note: 'Scores on treble 20, then leaves the bull or double 20 and keeps the score even.',
  },
  'nine-dart': {
    label: 'Nine-dart',
    note: 'Scores on treble 20 and takes the chart’s checkouts. With perfect aim: 180, 180, 141.',
  },
};

const PUB_SIGMA = String(SKILLS.pub.sigma);

/** Two players of one skill, to show what strategy alone is worth. */
export const FIRST_DRAFT: Draft = {
  players: [
    { key: 1, name: 'Ann', sigma: PUB_SIGMA, strategy: 'optimal' },
    { key: 2, name: 'Bo', sigma: PUB_SIGMA, strategy: 'classic' },
  ],
  legs: '10000',
  seed: '1',
};

/** The draft with one more player. */
export function withPlayer(draft: Draft): Draft {
  const key = Math.max(...draft.players.map((player) => player.key)) + 1;
  const name = distinctName(
    `Player ${key}`,
    draft.players.map((player) => player.name),
  );
  return { ...draft, players: [...draft.players, { key, name, sigma: PUB_SIGMA, strategy: 'optimal' }] };
}

/** The draft in the shape that the rules check. */
export function settingsOf({ players, legs, seed }: Draft): unknown {
  return {
    players: players.map(({ name, sigma, strategy }) => ({ name, sigma: Number(sigma), strategy })),
    legs: Number(legs),
    seed: Number(seed),
  };
}

const FIELD_NAMES: Readonly<Record<string, string>> = {
  players: 'Players',
  legs: 'Legs',
  seed: 'Seed',
  name: 'name',
  sigma: 'scatter',
};

/** A refusal by the rules, led by the form's name for the field at fault. */
export function describe({ path, message }: v.BaseIssue<unknown>): string {
  const [field, seat, part] = path?.map(({ key }) => key) ?? [];
  const place =
    typeof seat === 'number'
      ? `Player ${seat + 1}${part ? `’s ${FIELD_NAMES[String(part)] ?? 'settings'}` : ''}`
      : FIELD_NAMES[String(field)];
  return place ? `${place}: ${message}` : message;
}
