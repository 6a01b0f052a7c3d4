import type { Frame, World } from '@taproom/rules/maze';
import { characterArt } from '../art/cast.ts';
import { write } from '../art/overlay.ts';
import { paint } from '../art/paint.ts';
import { PALETTE } from '../art/palette.ts';
import { between } from '../glide.ts';

const OPACITY = 0.45;
/** A longer move in one tick is a jump or a tunnel, with nothing between to draw. */
const LONGEST_STEP = 4;

/** A friend's run at the moment that is being drawn. */
export interface ShadowFrame extends Frame {
  readonly name: string;
}

/** Draws a friend's eater, faint and under their name. On another level it would walk through walls, so it is left out. */
export function drawShadow(context: CanvasRenderingContext2D, shadow: ShadowFrame, own: World, calm: boolean): void {
  const { world, next, fraction, name } = shadow;
  const [eater] = world.eaters;
  const [after = eater] = next.eaters;
  if (!eater || !after || eater.status === 'out' || world.level !== own.level || world.phase === 'over') return;
  const isJump = Math.abs(after.x - eater.x) + Math.abs(after.y - eater.y) > LONGEST_STEP;
  const place = between(eater, after, isJump ? 0 : fraction);
  const instant = { world, tick: world.tick + fraction, confirmedTick: world.tick, calm };
  context.globalAlpha = OPACITY;
  // The second seat's look sets it apart from the player's own.
  paint(context, { ...place, parts: [characterArt({ ...eater, seat: 1 }, eater.facing === 'left', instant)] });
  context.globalAlpha = OPACITY * 1.6;
  write(context, name, { x: place.x, y: place.y + 13 }, PALETTE.foam);
  context.globalAlpha = 1;
}
