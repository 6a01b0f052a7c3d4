/** A game of darts in words, for play and replay alike. */
import { setTimeout as sleep } from 'node:timers/promises';
import { type GameRecord, itemAt, setUp } from '@taproom/rules';
import {
  aimLabel,
  bedLabel,
  distanceFromBull,
  type EventOf,
  intendedSpot,
  lastVisit,
  latestVisit,
  type MatchState,
  pickInWords,
  type WonLeg,
  wonLeg,
} from '@taproom/rules/darts';
import type { Voice } from './voices.ts';

/** Long enough to read a line. Through a pipe nobody is reading, so there is no pause. */
const READING_PAUSE_MS = 450;

/** One event of a game, and how to tell it. */
interface Step {
  readonly voice: Voice;
  readonly names: readonly string[];
  readonly before: MatchState;
  readonly after: MatchState;
}

function legLine({ seat, by, isOnStanding }: WonLeg, { before, names }: Step): string {
  const name = itemAt(names, seat);
  if (!by) return `${name} ${isOnStanding ? 'is ahead at the end, and ' : ''}takes the leg.`;
  return `${before.bullOff.length > 0 ? '' : 'Out of rounds. '}${pickInWords(name, by, true)}`;
}

/** The visit that an event ended, and the leg that it won if that visit doesn't say. */
function outcomeLines(step: Step): string[] {
  const { voice, names, before, after } = step;
  if (after.undone) return [];
  const [ended, won] = [lastVisit(after), wonLeg(after)];
  return [
    ...(ended && ended !== lastVisit(before) ? [`${voice.visitLine(after, ended, names)}\n`] : []),
    ...(won && !won.finish && won.leg !== wonLeg(before)?.leg ? [legLine(won, step)] : []),
  ];
}

function bullOffLine({ bullOff, starter }: MatchState): string {
  if (bullOff.length > 0) return 'A tie. Throw again.';
  return starter ? 'Out of rounds. Nearest the bull takes the leg.' : 'Nearest the bull.';
}

function eventLine(event: EventOf<MatchState>, { voice, names, before, after }: Step): string | null {
  if (event.type === 'bull-off') return bullOffLine(before);
  if (event.type === 'numbers') return event.numbers.map((number, seat) => `${names[seat]} draws ${number}.`).join(' ');
  const name = itemAt(names, event.seat);
  switch (event.type) {
    case 'bull':
      return `  ${name} is ${distanceFromBull(event.at)} mm from the bull.`;
    case 'leg':
      return `${pickInWords(name, event.by, false)}\n`;
    case 'dart': {
      const aim = intendedSpot(event);
      const aimed = aim ? ` aims at ${aimLabel(aim)},` : '';
      const visit = latestVisit(after);
      const remark = (visit && voice.afterHit?.(after, visit)) ?? '';
      return `  ${name}${aimed} hits ${event.hit === 'MISS' ? 'nothing' : bedLabel(event.hit)}${remark}`;
    }
    case 'undo':
      return `${name} takes the last entry back.`;
    case 'resign':
      return `${name} resigns.`;
    default:
      return null;
  }
}

function resultLines({ voice, names, after }: Step): string[] {
  if (!after.winners) return [];
  const figures = names.map((name, seat) => `  ${name}: ${voice.figures(after, seat)}`);
  return [...after.winners.map((seat) => `${names[seat]} wins.`), ...figures];
}

/** Prints an event, and gives the state after it. */
export function narrate(
  voice: Voice,
  before: MatchState,
  event: EventOf<MatchState>,
  names: readonly string[],
): MatchState {
  const step = { voice, names, before, after: voice.rules.evolve(before, event) };
  for (const line of [eventLine(event, step), ...outcomeLines(step), ...resultLines(step)]) if (line) console.log(line);
  return step.after;
}

/** Waits a moment, if a person is watching. */
export async function pauseForReader(): Promise<void> {
  if (process.stdout.isTTY) await sleep(READING_PAUSE_MS);
}

/** Prints a whole game again. */
export async function replay(voice: Voice, { options, players, events }: GameRecord): Promise<void> {
  const names = players.map(({ name }) => name);
  let state = setUp(voice.rules, options, players) as MatchState;
  for (const event of events) {
    state = narrate(voice, state, event as EventOf<MatchState>, names);
    await pauseForReader();
  }
}
