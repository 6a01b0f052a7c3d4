/** Turns a move into a dart, in each way of throwing. */
import type { Random } from '../../random.ts';
import { accept, type Result, refuse } from '../../result.ts';
import { bedAt, roundSpot, type Spot } from '../board/geometry.ts';
import { land } from '../board/scatter.ts';
import { isThrownAway, parseAim, parseTarget } from '../board/target.ts';
import type { Dart, DartEntry, ThrowMove, ThrownDart, WayToThrow } from './dart.ts';
import { STEADY_SIGMA } from './skill.ts';

/** Where a throw aims. */
export interface Aimed {
  readonly aim: Spot;
  readonly isThrownAway: boolean;
}

/** Who throws, and how. */
export interface Hand {
  readonly way: WayToThrow;
  /** The scatter of their skill, in mm. */
  readonly sigma: number;
  readonly isBot: boolean;
}

/** Reads where a move aims. */
export function readAim({ target, aim }: ThrowMove): Result<Aimed> {
  if (aim && target === undefined) return accept({ aim: roundSpot([aim.x, aim.y]), isThrownAway: false });
  if (aim || target === undefined) {
    return refuse('invalid', 'A throw takes either a target, such as "T20", or an aim, such as { "x": 0, "y": 103 }.');
  }
  const typed = parseAim(target);
  return typed.ok ? accept({ aim: typed.value.aim, isThrownAway: isThrownAway(typed.value) }) : typed;
}

/** Why a person can't make this throw in this way of throwing, or null. A bot can always throw. */
export function throwFault(way: WayToThrow, move: ThrowMove): string | null {
  if (way === 'board') return 'This game is on a real board. Enter what you hit.';
  return way === 'steady' && !move.aim ? 'A steady-hand throw takes an aim, not a target.' : null;
}

/** Lands a throw. A steady hand brings its own error, so it takes little scatter. */
export function landThrow(move: ThrowMove, aimed: Aimed, { way, sigma, isBot }: Hand, random: Random): ThrownDart {
  const { aim } = aimed;
  const isSteady = way === 'steady' && !isBot;
  const at = aimed.isThrownAway || way === 'perfect' ? aim : land(aim, isSteady ? STEADY_SIGMA : sigma, random);
  const held = isSteady && move.held && { held: roundSpot([move.held.x, move.held.y]) };
  return { aim, ...held, at, hit: bedAt(at) };
}

/** Reads a dart that a real board's scorer has entered. */
export function readDart({ hit: typed, at }: DartEntry): Result<Dart> {
  const hit = parseTarget(typed);
  if (!hit.ok) return hit;
  if (!at) return accept({ hit: hit.value });
  const spot = roundSpot([at.x, at.y]);
  if (bedAt(spot) !== hit.value) return refuse('invalid', `That spot is in ${bedAt(spot)}, not ${hit.value}.`);
  return accept({ at: spot, hit: hit.value });
}

/** Whether a dart from a file could have been thrown this way. */
export function isPossibleDart({ aim, held, at, hit }: Dart, way: WayToThrow): boolean {
  if (held && way !== 'steady') return false;
  return at ? hit === bedAt(at) : way === 'board' && !aim;
}
