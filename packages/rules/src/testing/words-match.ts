import { parse } from 'valibot';
import { seededRandom } from '../random.ts';
import type { WordsMove } from '../words/schemas.ts';
import { optionsSchema } from '../words/schemas.ts';
import { chooseMove, type Lexicon } from '../words/solver/index.ts';
import type { WordsState } from '../words/state.ts';
import { wordsRules as words } from '../words/words.ts';

/** A bot's level, or any other way to choose a move from a view. */
export type Chooser = string | ((view: WordsState, seat: number) => WordsMove);

/** A seeded game under the real rules, as its states from the deal to the end. A refused move throws. */
export function playMatch(lexicon: Lexicon, choosers: readonly Chooser[], seed: number, options = {}): WordsState[] {
  const { language } = lexicon.set;
  const random = seededRandom(seed);
  const context = { now: 0, random, attended: [], automated: [], resources: lexicon };
  let state = words.setup(
    parse(optionsSchema, { order: 'seats', ...(language !== 'en' && { language }), ...options }),
    choosers.map(() => ({ bot: null, options: {} })),
  );
  let decision = words.open(state, context);
  const states: WordsState[] = [];
  for (;;) {
    if (!decision.ok) throw new Error(decision.error.message);
    state = decision.value.reduce(words.evolve, state);
    states.push(state);
    const seat = state.turn;
    if (seat === null) return states;
    const [view, chooser = ''] = [words.view(state, [seat]), choosers[seat]];
    const move = typeof chooser === 'string' ? chooseMove(view, seat, chooser, random, lexicon) : chooser(view, seat);
    decision = words.decide(state, seat, move, context);
  }
}
