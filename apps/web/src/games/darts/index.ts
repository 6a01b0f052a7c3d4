import {
  type DartsEvent,
  type DartsMove,
  type DartsOptions,
  type DartsSeatOptions,
  type DartsState,
  x01Rules,
} from '@taproom/rules/darts';
import { lazy } from 'react';
import { lazyPart } from '../../ui/lazy-part.tsx';
import type { GameModule } from '../game-module.ts';
import { describeMatch, describePlayer } from './match/describe.ts';
import { matchModule } from './match/module.tsx';
import { TeamsForm } from './match/teams.tsx';
import { look } from './x01/look.ts';

const forms = () => import('./x01/options-form.tsx');

/** x01 in the browser. */
const dartsModule: GameModule<DartsState, DartsMove, DartsEvent, DartsOptions, DartsSeatOptions> = {
  ...matchModule(look),
  rules: x01Rules,
  describe: (options) => [
    `${options.start}`,
    options.in === 'double' && 'double in',
    `${options.out} out`,
    ...describeMatch(options),
  ],
  describeSeat: (options, context) => [
    options.start !== null && `from ${options.start}`,
    ...describePlayer(options, context),
  ],
  OptionsForm: lazy(async () => ({ default: (await forms()).OptionsForm })),
  SeatOptionsForm: lazy(async () => ({ default: (await forms()).SeatForm })),
  TeamsForm,
  HandicapsForm: lazyPart(() => import('./x01/even/even-it-up.tsx')),
};

export default dartsModule;
