/** A game of darts in words, for play and replay alike. */
import { setTimeout as sleep } from 'node:timers/promises';
import { type GameRecord, itemAt, setUp } from '@taproom/rules';
import {
  aimLabel,
  bedLabel,
  type Dart,
  type DartsEvent,
  type DartsState,
  darts,
  distanceFromBull,
  intendedSpot,
  lastDartCounts,
  lastVisit,
  latestVisit,
  pickInWords,
  remainingAfter,
  statsOf,
  type Visit,
  type WonLeg,
  wonLeg,
} from '@taproom/rules/darts';

/** Long enough to read a line. Through a pipe nobody is reading, so there is no pause. */
const READING_PAUSE_MS = 450;

function visitLine(visit: Visit, name: string): string {
  if (visit.end === 'bust') return `Bust! ${name} goes back to ${visit.from}.\n`;
  return `${name} scores ${visit.points}, and has ${remainingAfter(visit)} left.\n`;
}

function legLine({ finish, by }: WonLeg<Visit>, before: DartsState, name: string): string {
  if (finish) return `Game shot! ${name} checks out ${finish.points}.\n`;
  return `${before.bullOff.length > 0 ? '' : 'Out of rounds. '}${pickInWords(name, by ?? 'lots', true)}`;
}

/** The leg that an event won, or else the visit that it ended. */
function outcomeLine(before: DartsState, after: DartsState, names: readonly string[]): string | null {
  if (after.undone) return null;
  const won = wonLeg(after);
  if (won && won.leg !== wonLeg(before)?.leg) return legLine(won, before, itemAt(names, won.seat));
  const ended = lastVisit(after);
  return ended && ended !== lastVisit(before) ? visitLine(ended, itemAt(names, ended.seat)) : null;
}

function bullOffLine({ bullOff, starter }: DartsState): string {
  if (bullOff.length > 0) return 'A tie. Throw again.';
  return starter ? 'Out of rounds. Nearest the bull takes the leg.' : 'Nearest the bull.';
}

function hitInWords({ hit }: Dart, after: DartsState): string {
  if (hit === 'MISS') return 'nothing';
  const visit = latestVisit(after);
  const counts = !visit || lastDartCounts(after, visit);
  return counts ? bedLabel(hit) : `${bedLabel(hit)}, which does not count before a double`;
}

function eventLine(event: DartsEvent, before: DartsState, after: DartsState, names: readonly string[]): string | null {
  if (event.type === 'bull-off') return bullOffLine(before);
  const name = itemAt(names, event.seat);
  switch (event.type) {
    case 'bull':
      return `  ${name} is ${distanceFromBull(event.at)} mm from the bull.`;
    case 'leg':
      return `${pickInWords(name, event.by, false)}\n`;
    case 'dart': {
      const aim = intendedSpot(event);
      const aimed = aim ? ` aims at ${aimLabel(aim)},` : '';
      const left = after.visit?.thrown ? ` (${itemAt(after.players, event.seat).remaining} left)` : '';
      return `  ${name}${aimed} hits ${hitInWords(event, after)}${left}`;
    }
    case 'undo':
      return `${name} takes the last entry back.`;
    case 'resign':
      return `${name} resigns.`;
    default:
      return null;
  }
}

function resultLines(state: DartsState, names: readonly string[]): string[] {
  const averages = names.map(
    (name, seat) => `  ${name}: average ${statsOf(state, seat).average?.toFixed(1) ?? 'none'}`,
  );
  return [...(state.winners ?? []).map((seat) => `${names[seat]} wins.`), ...averages];
}

/** Prints an event, and gives the state after it. */
export function narrate(before: DartsState, event: DartsEvent, names: readonly string[]): DartsState {
  const after = darts.evolve(before, event);
  const lines = [
    eventLine(event, before, after, names),
    outcomeLine(before, after, names),
    ...(after.winners ? resultLines(after, names) : []),
  ];
  for (const line of lines) if (line) console.log(line);
  return after;
}

/** Waits a moment, if a person is watching. */
export async function pauseForReader(): Promise<void> {
  if (process.stdout.isTTY) await sleep(READING_PAUSE_MS);
}

/** Prints a whole game again. */
export async function replay({ options, players, events }: GameRecord): Promise<void> {
  const names = players.map(({ name }) => name);
  let state = setUp(darts, options, players) as DartsState;
  for (const event of events) {
    state = narrate(state, event as DartsEvent, names);
    await pauseForReader();
  }
}
