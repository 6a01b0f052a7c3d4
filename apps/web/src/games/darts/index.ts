import {
  type DartsEvent,
  type DartsMove,
  type DartsOptions,
  type DartsSeatOptions,
  type DartsState,
  x01Rules,
} from '@taproom/rules/darts';
import { lazyPart } from '../../ui/lazy-part.tsx';
import type { GameModule } from '../game-module.ts';
import { matchModule } from './match/module.tsx';
import { TeamsForm } from './match/teams.tsx';
import { look } from './x01/look.ts';
import { OptionsForm, SeatForm } from './x01/options-form.tsx';

/** x01 in the browser. */
const dartsModule: GameModule<DartsState, DartsMove, DartsEvent, DartsOptions, DartsSeatOptions> = {
  ...matchModule(look),
  rules: x01Rules,
  OptionsForm,
  SeatOptionsForm: SeatForm,
  TeamsForm,
  HandicapsForm: lazyPart(() => import('./x01/even/even-it-up.tsx')),
};

export default dartsModule;
