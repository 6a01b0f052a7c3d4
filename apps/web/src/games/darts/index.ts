import {
  type DartsEvent,
  type DartsMove,
  type DartsOptions,
  type DartsSeatOptions,
  type DartsState,
  wonLeg,
  x01Rules,
} from '@taproom/rules/darts';
import { lazyPart } from '../../ui/lazy-part.tsx';
import type { GameModule } from '../game-module.ts';
import { shownVisit } from './match/shown-darts.ts';
import { callFor } from './x01/commentary.ts';
import { History } from './x01/history.tsx';
import { OptionsForm, SeatForm } from './x01/options-form.tsx';
import { Table } from './x01/table.tsx';

const DWELL_MS = { step: 900, visit: 1700, maximum: 2800 };

function dwell(event: DartsEvent, after: DartsState): number {
  const visit = shownVisit(after);
  if (event.type === 'leg' || event.type === 'undo') return DWELL_MS.visit;
  if (wonLeg(after)) return DWELL_MS.maximum;
  if (!visit?.end) return DWELL_MS.step;
  return callFor(visit)?.kind === 'maximum' ? DWELL_MS.maximum : DWELL_MS.visit;
}

/** Darts in the browser. */
const dartsModule: GameModule<DartsState, DartsMove, DartsEvent, DartsOptions, DartsSeatOptions> = {
  rules: x01Rules,
  Table,
  History,
  OptionsForm,
  SeatOptionsForm: SeatForm,
  HandicapsForm: lazyPart(() => import('./x01/even/even-it-up.tsx')),
  dwell,
};

export default dartsModule;
