/** Turns a world into art: what lies on the floor, and how each character looks at a moment. */
import {
  type Eater,
  type Ghost,
  hasPellet,
  isFlashing,
  isPowerPellet,
  mazeOf,
  type Point,
  stepY,
  TILE,
  type World,
} from '@taproom/rules/maze';
import { overTiles } from './cellar.ts';
import { PALETTE } from './palette.ts';
import { type Art, type Group, oval } from './shape.ts';
import { spook } from './spook.ts';
import { tankard } from './tankard.ts';

/** A caught tankard reels for so many ticks, while the server confirms the catch, and then spills. */
export const REEL_TICKS = 24;
const SPILL_TICKS = 40;
const CHOMP_TICKS = 13;
const CHARACTER_SCALE = 0.95;

/** The moment at which characters are posed. */
export interface PoseTime {
  readonly world: World;
  /** With its fraction. */
  readonly tick: number;
  /** Nobody is shown to have lost a life after this tick. */
  readonly confirmedTick: number;
  /** No bobbing, shivering or flashing. */
  readonly calm: boolean;
}

/** The path of the pellets that are left, power pellets apart. */
export function crumbPath(world: World): string {
  const maze = mazeOf(world);
  return overTiles(
    (column, row, x, y) => hasPellet(world, column, row) && !isPowerPellet(maze, column, row) && oval(x, y, 1.15),
  );
}

/** Where the power pellets that are left lie. */
export function lanternsOf(world: World): Point[] {
  return mazeOf(world).powerPellets.flatMap((mask, row) => {
    const places: Point[] = [];
    for (let column = 0; mask >> column; column++) {
      if ((mask >> column) & 1 && hasPellet(world, column, row))
        places.push({ x: (column + 0.5) * TILE, y: (row + 0.5) * TILE });
    }
    return places;
  });
}

/** A seat's eater in small, which the spook that it steers carries. */
export function seatTag(seat: number): Group {
  const eater = tankard({ seat, facesLeft: false, climb: 0, gape: 0, mood: 'merry' });
  return { x: 5.6, y: 5.6, scale: 0.48, parts: [{ d: oval(0.5, 0, 8.5), fill: PALETTE.ink }, eater] };
}

const PUDDLE: readonly Art[] = [
  { d: oval(0, 0, 8, 2.2) + oval(-8.5, 1.8, 1.8, 0.7), fill: '#d98f24' },
  { d: oval(3, -0.4, 1.6, 0.8) + oval(-2.5, 0.4, 1.1, 0.6) + oval(5.6, 0.4, 0.8, 0.5), fill: PALETTE.foam },
];

function eaterArt(eater: Eater, facesLeft: boolean, { world, tick, confirmedTick, calm }: PoseTime): Art[] {
  const { seat, status, since, moving, power, facing } = eater;
  const look = { seat, facesLeft };
  if (status === 'out') return [];
  if (status === 'caught') {
    const isCertain = since <= confirmedTick;
    const spilt = isCertain ? Math.min(Math.max((tick - since - REEL_TICKS) / SPILL_TICKS, 0), 1) : 0;
    const fall = (facesLeft ? -1 : 1) * Math.min(1, (spilt * 2) ** 2);
    const reel = calm || spilt > 0 ? 0 : Math.sin(tick * 0.7) * 10;
    const body = tankard({ ...look, climb: 0, gape: spilt, mood: isCertain ? 'dazed' : 'merry' });
    return [
      { x: fall * 4, y: 5.5, scale: spilt, parts: PUDDLE },
      { turn: fall * 95 + reel, parts: [body] },
    ];
  }
  const isChomping = moving && world.phase === 'playing';
  const gape = isChomping ? Math.abs(Math.sin((tick / CHOMP_TICKS) * Math.PI)) : 0.35;
  const body = tankard({ ...look, climb: stepY(facing), gape, mood: power > 0 ? 'fierce' : 'merry' });
  const bubble = { d: oval(0, 0, 9.5), fill: PALETTE.foam, stroke: '#fff', width: 1.2, opacity: 0.25 };
  return [{ scale: power > 0 ? 1.2 : 1, parts: [body] }, ...(eater.shield > 0 ? [bubble] : [])];
}

function ghostArt(ghost: Ghost, facesLeft: boolean, { world, tick, calm }: PoseTime): Art[] {
  const index = world.ghosts.indexOf(ghost);
  const isEaten = ghost.status === 'eaten' || ghost.status === 'entering';
  const fright = isFlashing(world) ? 'rallying' : 'frightened';
  const mood = isEaten ? 'eaten' : ghost.frightened ? fright : 'hunting';
  const flutter = calm ? 0 : tick / 4 + index * 3;
  const body = spook({ ghost: index, facesLeft, climb: stepY(ghost.facing), flutter, mood });
  return [{ y: Math.sin(flutter / 2) * 0.5, parts: [body] }, ...(ghost.seat === null ? [] : [seatTag(ghost.seat)])];
}

/** A character of the instant's world, about its own centre. */
export function characterArt(actor: Eater | Ghost, facesLeft: boolean, instant: PoseTime): Group {
  const parts = 'shield' in actor ? eaterArt(actor, facesLeft, instant) : ghostArt(actor, facesLeft, instant);
  return { scale: CHARACTER_SCALE, parts };
}
