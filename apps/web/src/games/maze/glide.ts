/**
 * Smooths corrections. News of a turn can put a character round a corner from where it was drawn, and a straight line
 * there would cross a wall, so the picture hurries after it along the corridors instead.
 */
import { COLUMNS, DIRECTIONS, type Maze, type Point, stepX, stepY, TILE, WIDTH } from '@taproom/rules/maze';

/** In pixels a tick. Ordinary motion is no faster, and so is never delayed. */
const TOP_SPEED = 2;
/** The time constant with which the rest of a gap closes. */
const CATCH_UP_TICKS = 10;
/** Anything further is a respawn or a fresh view, and is shown at once. */
const LONGEST_GLIDE_TILES = 10;

/** The shorter way from one `x` to another, which may be through the tunnel. */
function across(from: number, to: number): number {
  return ((to - from + WIDTH * 1.5) % WIDTH) - WIDTH / 2;
}

function distance(from: Point, to: Point): number {
  return Math.hypot(across(from.x, to.x), to.y - from.y);
}

/** The point a share of the way from one to another. */
export function between(from: Point, to: Point, share: number): Point {
  return { x: (from.x + across(from.x, to.x) * share + WIDTH) % WIDTH, y: from.y + (to.y - from.y) * share };
}

function tileUnder({ x, y }: Point): number {
  return Math.floor(y / TILE) * COLUMNS + Math.floor(x / TILE);
}

/** The points to pass through, ending at `to`; null if it is too far. */
function route(maze: Maze, from: Point, to: Point): Point[] | null {
  const start = tileUnder(from);
  const onward = new Map<number, Point[]>([[tileUnder(to), [to]]]);
  if (onward.has(start)) return [to];
  for (const [tile, points] of onward) {
    if (points.length > LONGEST_GLIDE_TILES) break;
    for (const direction of DIRECTIONS) {
      const x = ((((tile % COLUMNS) + stepX(direction) + COLUMNS) % COLUMNS) + 0.5) * TILE;
      const centre = { x, y: (Math.floor(tile / COLUMNS) + stepY(direction) + 0.5) * TILE };
      const neighbour = tileUnder(centre);
      if (neighbour === start) return points;
      const isOpen = (maze.terrain[neighbour] ?? 'wall') !== 'wall';
      if (isOpen && !onward.has(neighbour)) onward.set(neighbour, [centre, ...points]);
    }
  }
  return null;
}

/** Where to draw a character that was drawn at `shown` so many ticks ago, and is now at `target`. */
export function glide(maze: Maze, shown: Point, target: Point, ticks: number): Point {
  const reach = TOP_SPEED * ticks;
  const points = distance(shown, target) > reach && route(maze, shown, target);
  if (!points) return target;
  const gap = points.reduce((sum, point, index) => sum + distance(points[index - 1] ?? shown, point), 0);
  // The exact solution of "speed = top speed + gap / time constant", so that every refresh rate agrees.
  let travel = (gap + TOP_SPEED * CATCH_UP_TICKS) * (1 - Math.exp(-ticks / CATCH_UP_TICKS));
  let place = shown;
  for (const point of points) {
    const leg = distance(place, point);
    if (travel < leg) return between(place, point, travel / leg);
    travel -= leg;
    place = point;
  }
  return target;
}
