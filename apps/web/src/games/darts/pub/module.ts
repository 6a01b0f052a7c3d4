import type { DartsMove, EventOf, MatchSeatOptions, PubState } from '@taproom/rules/darts';
import type { GameModule } from '../../game-module.ts';
import { describeMatch, describePlayer } from '../match/describe.ts';
import { matchModule } from '../match/module.tsx';
import { SkillField } from '../match/options.tsx';
import { TeamsForm } from '../match/teams.tsx';
import { type PubLook, pubLook } from './look.tsx';

/** One of these games in the browser. */
export type PubModule<State extends PubState> = GameModule<
  State,
  DartsMove,
  EventOf<State>,
  State['options'],
  MatchSeatOptions
>;

/** A whole module, from a game's look, the form of its own settings and the words for them. */
export function pubModule<State extends PubState>(
  look: PubLook<State>,
  OptionsForm: PubModule<State>['OptionsForm'],
  describe: PubModule<State>['describe'] = () => [],
): PubModule<State> {
  return {
    ...matchModule(pubLook(look)),
    describe: (options) => [...describe(options), ...describeMatch(options)],
    describeSeat: describePlayer,
    OptionsForm,
    SeatOptionsForm: SkillField,
    ...(look.rules.withoutTeam && { TeamsForm }),
  };
}
