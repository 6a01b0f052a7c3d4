/** The ways to throw, and what is recorded of a dart. */
import { type Bed, bedAt, type Spot } from '../board/geometry.ts';

/** The four ways to throw: aimed with scatter, aimed without, by a swaying hand, and at a real board. */
export const WAYS_TO_THROW = ['simulated', 'perfect', 'steady', 'board'] as const;

/** A way to throw. */
export type WayToThrow = (typeof WAYS_TO_THROW)[number];

/** A spot as moves give it. */
export interface Aim {
  readonly x: number;
  readonly y: number;
}

/** A dart for the server to land, at a typed target or a spot, but not both. */
export interface ThrowMove {
  readonly type: 'throw';
  readonly target?: string;
  readonly aim?: Aim;
  /** Where a steady hand was held. The sight swayed from there to `aim`. */
  readonly held?: Aim;
}

/** A dart in a real board, as its scorer enters it. */
export interface DartEntry {
  readonly type: 'dart';
  readonly hit: string;
  readonly at?: Aim;
}

/** A dart: the bed that it hit. One on a real board has no aim, and a spot only if the scorer tapped it. */
export interface Dart {
  /** Set if a bot threw it for someone who was away. */
  readonly standIn?: true;
  readonly aim?: Spot;
  /** Where a steady hand was held. Its `aim` is where the sight had swayed to when it let go. */
  readonly held?: Spot;
  readonly at?: Spot;
  readonly hit: Bed;
}

/** A dart that the server landed. */
export type ThrownDart = Dart & Required<Pick<Dart, 'aim' | 'at'>>;

/** Where a dart's thrower meant it to go, if that is known. */
export function intendedSpot({ held, aim }: Dart): Spot | undefined {
  return held ?? aim;
}

/** The bed that a dart was meant for, if that is known. */
export function aimedBed(dart: Dart): Bed | undefined {
  const spot = intendedSpot(dart);
  return spot && bedAt(spot);
}
