/** The game in words, all from confirmed play. */
import {
  leadOf,
  MAX_PLAYERS,
  type MazeState,
  MIN_PLAYERS,
  type Mode,
  mazeOf,
  PHASE_TICKS,
  scoresOf,
  TICKS_PER_SECOND,
  ticksToRespawn,
  type World,
  winnersOf,
} from '@taproom/rules/maze';
import { isolate, listNames, resultLine } from '../../ui/names.ts';
import type { TablePlayer } from '../game-module.ts';

function playerRange(mode: Mode): string {
  return `${MIN_PLAYERS[mode]} to ${MAX_PLAYERS[mode]} players.`;
}

/** Each mode's name, and its rules in a line. */
export const MODE_NOTES: Readonly<Record<Mode, { readonly label: string; readonly hint: string }>> = {
  team: { label: 'Team', hint: `Clear the maze together, sharing lives and a score. ${playerRange('team')}` },
  race: { label: 'Race', hint: `Outscore the rest. With a lantern, you can gulp rivals too. ${playerRange('race')}` },
  hunt: { label: 'Hunt', hint: `Take turns as the tankard while the others steer the spooks. ${playerRange('hunt')}` },
  sprint: { label: 'Sprint', hint: `Three minutes, in which a catch costs only time. ${playerRange('sprint')}` },
};

/** What the sign over the maze says. */
export interface Notice {
  readonly title: string;
  readonly detail: string;
}

/** A score with its thousands marked. */
export function points(score: number): string {
  return score.toLocaleString('en-GB');
}

/** The level or, in a hunt, the round. */
export function stageOf({ mode, round, level, seats }: World): string {
  return mode === 'hunt' ? `Round ${round + 1} of ${seats.length}` : `Level ${level}`;
}

function briefing(world: World, names: readonly string[], own: readonly number[]): string {
  if (world.mode === 'sprint' && world.tick === 0) return 'Three minutes. A catch costs five seconds';
  if (world.mode !== 'hunt') return mazeOf(world).name;
  const eater = isolate(names[world.round] ?? '');
  if (own.length !== 1) return `${eater} is the tankard`;
  return own[0] === world.round ? "You're the tankard. Run!" : `You're a spook. Catch ${eater}!`;
}

function result(world: World, names: readonly string[], winners: readonly number[]): Notice {
  const best = `${points(leadOf(world))} points`;
  if (world.mode === 'team' || world.seats.length === 1) {
    return { title: 'Closing time', detail: `${points(scoresOf(world)[0] ?? 0)} points, level ${world.level}` };
  }
  const resigned = names.filter((_, seat) => world.seats[seat]?.resigned);
  const who = resigned.length > 1 ? `${resigned.length} players` : listNames(resigned);
  const detail = resigned.length > 0 ? `${best}. ${who} resigned` : best;
  return { title: resultLine(names, winners), detail };
}

function whyPaused({ paused, hold, pausesLeft }: MazeState, names: readonly string[], own: readonly number[]): string {
  if (!hold) return paused === 'empty' ? 'Waiting for a player to come back' : '';
  if (own.length !== 1 || own[0] !== hold.seat) return `By ${isolate(names[hold.seat] ?? '')}`;
  return `By you. Pauses left: ${pausesLeft[hold.seat]}`;
}

/** News that needs no more than a line: who has become a ghost on this device, or whose seat a bot has. */
export function asideOf(world: World, players: readonly TablePlayer[], own: readonly number[]): string | null {
  if (world.phase === 'over') return null;
  const namesOf = (passes: (seat: number) => boolean): string[] =>
    players.flatMap(({ name }, seat) => (passes(seat) && !world.seats[seat]?.resigned ? name : []));
  const haunting = namesOf(
    (seat) => world.haunting && own.includes(seat) && world.ghosts.some((ghost) => ghost.seat === seat),
  );
  if (haunting.length > 0) {
    return own.length === 1 ? "You're out, so steer a spook!" : `Out, and steering a spook: ${listNames(haunting)}`;
  }
  const covered = namesOf((seat) => players[seat]?.kind !== 'bot' && !!world.seats[seat]?.bot);
  return covered.length > 0 ? `A bot is steering for ${listNames(covered)}` : null;
}

/** What to announce, if anything. `isWaiting` is true during a countdown or before a start. */
export function noticeOf(
  state: MazeState,
  names: readonly string[],
  own: readonly number[],
  isWaiting: boolean,
): Notice | null {
  const { world, paused } = state;
  const winners = winnersOf(world);
  if (winners) return result(world, names, winners);
  if (paused) return { title: 'Paused', detail: whyPaused(state, names, own) };
  if (isWaiting) return { title: stageOf(world), detail: briefing(world, names, own) };
  const eater = isolate(names[world.round] ?? '');
  if (world.phase === 'cleared') return { title: 'Cleared!', detail: 'Not a crumb left' };
  if (world.phase === 'escaped') return { title: 'Time!', detail: `${eater} got away` };
  const fallen = world.mode === 'sprint' && own.length === 1 ? world.eaters[own[0] ?? 0] : undefined;
  if (fallen?.status === 'caught') {
    return {
      title: 'Caught!',
      detail: `Back in ${Math.max(1, Math.ceil(ticksToRespawn(world, fallen) / TICKS_PER_SECOND))}`,
    };
  }
  // The sign waits, so as not to hide the spill.
  const isSpilt = world.phase === 'dying' && world.tick - world.since > PHASE_TICKS.dying / 2;
  if (isSpilt && world.mode === 'hunt') return { title: 'Caught!', detail: `That's ${eater}'s round over` };
  return null;
}
