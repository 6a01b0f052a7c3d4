/** What the canvas draws over the game: scores that float up, and the marks that say which one is you. */
import { type Cue, type Eater, type Ghost, type Point, stepX, stepY, WIDTH } from '@taproom/rules/maze';
import { seatColour } from '../../../ui/player-name.tsx';
import { paint } from './paint.ts';
import { PALETTE } from './palette.ts';
import { oval } from './shape.ts';

const { foam, ink, flame } = PALETTE;
const POP_UP_TICKS = 70;
const BURST_TICKS = 28;
const BEACON_MS = 800;
const TEXT_MARGIN = 18;
const RING = { d: oval(0, 0, 9.6), stroke: foam, width: 0.8, opacity: 0.85 };
/** Starting places are four tiles apart. */
const WIDEST_TAG = 30;
const POINTER = { d: 'M-3.2 -15.4H3.2L0 -11z', fill: foam, stroke: ink, width: 0.7 };
const TURN = { d: 'M11 -2.2L13.2 0L11 2.2', stroke: flame, width: 1.4 };

/** Writes a few outlined words, centred on a point but kept inside the maze. */
export function write(
  context: CanvasRenderingContext2D,
  text: string,
  { x, y }: Point,
  colour: string,
  size = 9,
  widest = TEXT_MARGIN * 3,
): void {
  const place = [Math.min(Math.max(x, TEXT_MARGIN), WIDTH - TEXT_MARGIN), Math.max(y, 6), widest] as const;
  context.font = `800 ${size}px Bricolage, system-ui, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineWidth = 2.6;
  context.strokeStyle = ink;
  context.strokeText(text, ...place);
  context.fillStyle = colour;
  context.fillText(text, ...place);
}

/** Rings one's own character, and points the way of a turn that it is waiting to take. */
export function markOwn(
  context: CanvasRenderingContext2D,
  actor: Eater | Ghost,
  place: Point,
  label: string | null,
): void {
  const { wanted, facing } = actor;
  const waiting =
    wanted && wanted !== facing
      ? [{ turn: (Math.atan2(stepY(wanted), stepX(wanted)) * 180) / Math.PI, parts: [TURN] }]
      : [];
  const isPointerInTheWay = waiting.length > 0 && wanted === 'up';
  paint(context, { ...place, parts: [RING, ...(isPointerInTheWay ? [] : [POINTER]), ...waiting] });
  if (label) write(context, label, { x: place.x, y: place.y - 21 }, foam);
}

/** Names one of several characters that are steered by the same picture. */
export function nameTag(context: CanvasRenderingContext2D, name: string, { x, y }: Point): void {
  write(context, name, { x, y: y - 12.5 }, foam, 7, WIDEST_TAG);
}

/** A ring of a seat's colour that closes in on its character again and again, or stands still if there is no time. */
export function beacon(context: CanvasRenderingContext2D, seat: number, place: Point, ms: number | null): void {
  const closed = ms === null ? 0.8 : (ms % BEACON_MS) / BEACON_MS;
  const ring = { d: RING.d, stroke: seatColour(seat), width: 1.2, opacity: closed };
  paint(context, { ...place, scale: 2.2 - 1.2 * closed, parts: [ring] });
}

/** Draws a cue's burst of foam and its points, at an age in ticks. */
export function showCue(context: CanvasRenderingContext2D, cue: Cue, age: number, calm: boolean): void {
  if (cue.kind === 'cleared' || age < 0 || age > POP_UP_TICKS) return;
  if (!calm && age < BURST_TICKS) {
    const spent = age / BURST_TICKS;
    const radius = 4 + (cue.kind === 'power' ? 30 : 12) * (1 - (1 - spent) ** 3);
    context.fillStyle = cue.kind === 'power' ? flame : foam;
    context.beginPath();
    for (let drop = 0; drop < 10; drop++) {
      const [x, y] = [cue.x + Math.cos(drop * 0.63) * radius, cue.y + Math.sin(drop * 0.63) * radius];
      context.moveTo(x, y);
      context.arc(x, y, 1.6 * (1 - spent), 0, 2 * Math.PI);
    }
    context.fill();
  }
  const text = cue.kind === 'life' ? '+1 life' : cue.points > 0 && cue.kind !== 'power' && String(cue.points);
  if (!text) return;
  const share = age / POP_UP_TICKS;
  context.globalAlpha = Math.min(1, (1 - share) * 4);
  write(context, text, { x: cue.x, y: cue.y - 10 - (calm ? 0 : 10 * Math.sqrt(share)) }, flame);
  context.globalAlpha = 1;
}
