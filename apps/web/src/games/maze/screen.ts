/** Draws frames on two canvases: the cellar behind, only when it or the size changes, and all that moves in front. */
import {
  actorOf,
  type Frame,
  type Maze,
  mazeOf,
  PHASE_TICKS,
  type Point,
  stepX,
  WIDTH,
  type World,
} from '@taproom/rules/maze';
import { characterArt, crumbPath, lanternsOf, type PoseTime, REEL_TICKS } from './art/cast.ts';
import { cellar, HEIGHT, WALL_WIDTH, wallPath } from './art/cellar.ts';
import { beacon, markOwn, nameTag, showCue } from './art/overlay.ts';
import { paint } from './art/paint.ts';
import { PALETTE } from './art/palette.ts';
import { LANTERN, snack } from './art/snacks.ts';
import { shownCues } from './cues.ts';
import { between, glide } from './glide.ts';
import { hasJustAppeared } from './markers.ts';
import { drawShadow, type ShadowFrame } from './rival/draw-shadow.ts';

/** A character this near to a side shows on the other too. */
const WRAP_MARGIN = 10;
/** A longer move in one tick is a jump, with nothing between to draw. */
const LONGEST_STEP = 4;
const GLOW_PIXELS = 128;

/** What a frame is drawn with. */
export interface FrameToDraw extends Frame {
  readonly confirmedTick: number;
  /** What to call each seat that is steered by this picture. */
  readonly own: ReadonlyMap<number, string>;
  readonly isWaiting: boolean;
  /** False where there are no corrections to smooth. */
  readonly isPredicted: boolean;
  readonly calm: boolean;
  readonly shadow: ShadowFrame | null;
}

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser gives no canvas to draw on');
  return context;
}

function lamplight(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: GLOW_PIXELS, height: GLOW_PIXELS });
  const context = contextOf(canvas);
  const middle = GLOW_PIXELS / 2;
  const light = context.createRadialGradient(middle, middle, 0, middle, middle, middle);
  for (const stop of [0, 0.25, 0.5, 0.75, 1]) light.addColorStop(stop, `rgb(255 185 80 / ${0.5 * (1 - stop) ** 2})`);
  context.fillStyle = light;
  context.fillRect(0, 0, GLOW_PIXELS, GLOW_PIXELS);
  return canvas;
}

/** The maze on screen. */
export class Screen {
  readonly #back: CanvasRenderingContext2D;
  readonly #front: CanvasRenderingContext2D;
  readonly #glow = lamplight();
  #built: { readonly maze: Maze; readonly walls: string } | null = null;
  #crumbs = { key: '', path: new Path2D() };
  #last = { tick: 0, since: 0 };
  /** For each ghost and then each eater. A character going up or down keeps the side that it last faced. */
  #drawn: { readonly place: Point; readonly facesLeft: boolean }[] = [];

  constructor(back: HTMLCanvasElement, front: HTMLCanvasElement) {
    this.#back = contextOf(back);
    this.#front = contextOf(front);
  }

  /** Gives the canvases one pixel for each of the device's. Says whether that wiped them. */
  resize(width: number, height: number): boolean {
    if (this.#front.canvas.width === width && this.#front.canvas.height === height) return false;
    for (const context of [this.#back, this.#front]) {
      Object.assign(context.canvas, { width, height });
      context.scale(width / WIDTH, height / HEIGHT);
    }
    this.#built = null;
    return true;
  }

  /** Draws one frame. */
  draw(frame: FrameToDraw): void {
    const { world, next, fraction, confirmedTick, calm } = frame;
    const tick = world.tick + fraction;
    const maze = mazeOf(world);
    if (this.#built?.maze !== maze) {
      paint(this.#back, cellar(maze));
      this.#built = { maze, walls: wallPath(maze) };
    }
    this.#front.clearRect(0, 0, WIDTH, HEIGHT);
    if (world.phase === 'cleared' && world.since <= confirmedTick) {
      const share = (tick - world.since) / PHASE_TICKS.cleared;
      const opacity = calm ? 0.3 : 0.55 * Math.sin(share * 3 * Math.PI) ** 2;
      paint(this.#front, {
        y: -0.5,
        parts: [{ d: this.#built.walls, stroke: PALETTE.flame, width: WALL_WIDTH, opacity }],
      });
    }
    this.#drawFood(world, calm ? 0 : tick);
    if (frame.shadow) drawShadow(this.#front, frame.shadow, world, calm);
    this.#place(frame, tick);
    // Poses come from the coming tick, so that a turn shows in the very next frame.
    this.#drawCharacters(frame, { world: next.since === world.since ? next : world, tick, confirmedTick, calm });
    for (const cue of shownCues(world, confirmedTick)) showCue(this.#front, cue, tick - cue.tick, calm);
  }

  #shine({ x, y }: Point, radius: number): void {
    this.#front.drawImage(this.#glow, x - radius, y - radius, radius * 2, radius * 2);
  }

  #drawFood(world: World, sway: number): void {
    const context = this.#front;
    const key = `${mazeOf(world).powerPellets} ${world.pellets}`;
    if (key !== this.#crumbs.key) this.#crumbs = { key, path: new Path2D(crumbPath(world)) };
    context.fillStyle = PALETTE.crumb;
    context.fill(this.#crumbs.path);
    for (const place of lanternsOf(world)) {
      const swing = Math.sin(sway / 14 + place.x + place.y);
      this.#shine(place, 26 + swing * 3);
      paint(context, { ...place, turn: swing * 7, parts: LANTERN });
    }
    const { fruit } = world;
    if (!fruit) return;
    this.#shine(fruit, 16);
    paint(context, { x: fruit.x, y: fruit.y + Math.sin(sway / 9) * 0.7, scale: 0.9, parts: snack(fruit.kind) });
  }

  #place({ world, next, fraction, isPredicted }: FrameToDraw, tick: number): void {
    const elapsed = tick - this.#last.tick;
    const isSmoothed = isPredicted && elapsed > 0 && (world.phase !== 'ready' || world.since === this.#last.since);
    this.#last = { tick, since: world.since };
    const coming = [...next.ghosts, ...next.eaters];
    this.#drawn = [...world.ghosts, ...world.eaters].map((actor, index) => {
      const after = coming[index] ?? actor;
      const sideways = Math.abs(after.x - actor.x);
      const isJump = Math.min(sideways, WIDTH - sideways) + Math.abs(after.y - actor.y) > LONGEST_STEP;
      const target = between(actor, after, isJump ? 0 : fraction);
      const before = this.#drawn[index];
      return {
        place: before && isSmoothed ? glide(mazeOf(world), before.place, target, elapsed) : target,
        facesLeft: stepX(after.facing) === 0 ? !!before?.facesLeft : after.facing === 'left',
      };
    });
  }

  #drawCharacters({ own, isWaiting }: FrameToDraw, instant: PoseTime): void {
    const { world, tick, confirmedTick, calm } = instant;
    const context = this.#front;
    const actors = [...world.ghosts, ...world.eaters];
    const isDone = ['dying', 'cleared', 'escaped'].includes(world.phase) && world.since <= confirmedTick;
    const ghostOpacity = isDone ? Math.min(Math.max(2 - (tick - world.since) / REEL_TICKS, 0), 1) : 1;
    for (const [index, actor] of actors.entries()) {
      const drawn = this.#drawn[index];
      if (!drawn || actor.status === 'out') continue;
      const { x, y } = drawn.place;
      if ('power' in actor && actor.status === 'alive') this.#shine(drawn.place, actor.power > 0 ? 38 : 20);
      context.globalAlpha = 'power' in actor ? 1 : ghostOpacity;
      const parts = [characterArt(actor, drawn.facesLeft, instant)];
      paint(context, { x, y, parts });
      if (x < WRAP_MARGIN || x > WIDTH - WRAP_MARGIN)
        paint(context, { x: x + (x < WRAP_MARGIN ? WIDTH : -WIDTH), y, parts });
      context.globalAlpha = 1;
    }
    if (isDone || world.phase === 'over') return;
    for (const [seat, name] of own) {
      const actor = actorOf(world, seat);
      const place = actor && this.#drawn[actors.indexOf(actor)]?.place;
      if (!place || actor.status === 'out' || actor.status === 'caught') continue;
      const isFinding = isWaiting || hasJustAppeared(world, actor);
      if (isFinding) beacon(context, seat, place, calm ? null : performance.now());
      if (own.size > 1) {
        if (isFinding) nameTag(context, name, place);
      } else if (isFinding || world.seats.length > 1) markOwn(context, actor, place, isFinding ? name : null);
    }
  }
}
