import * as v from 'valibot';
import { maze } from './maze.ts';
import { optionsSchema } from './schemas.ts';
import { MAX_PLAYERS, MIN_PLAYERS } from './sim/index.ts';
import { setup } from './state.ts';

const MOST_PLAYERS = { ...MAX_PLAYERS, team: 4, race: 4, hunt: 5 };
const MODES = ['team', 'race', 'hunt'] as const;

const firstOptionsSchema = v.object({
  mode: v.optional(v.picklist(MODES, `Expected one of: ${MODES.join(', ')}.`), 'team'),
  maze: optionsSchema.entries.maze,
});

/** Version 1 of Maze: the drawn mazes at full speed, with no ghost for those who are out and no pausing on others. */
export const mazeVersion1: typeof maze = {
  ...maze,
  version: 1,
  maxSeats: MOST_PLAYERS.hunt,
  seatRange: ({ mode }) => [MIN_PLAYERS[mode], MOST_PLAYERS[mode]],
  optionsSchema: v.pipe(
    firstOptionsSchema,
    v.transform((options) => v.parse(optionsSchema, options)),
  ),
  setup: (options, entrants) => setup(options, entrants, { pauses: 0, haunting: false }),
};
