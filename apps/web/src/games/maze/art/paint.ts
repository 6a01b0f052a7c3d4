import type { Art } from './shape.ts';

/** Parsed once each. Only art from a fixed set of paths may come through here. */
const parsed = new Map<string, Path2D>();

const resolved = new WeakMap<HTMLCanvasElement, Map<string, string>>();

/** A canvas knows no CSS variables, so a seat's colour is looked up through its element's style, once. */
function plainColour(canvas: HTMLCanvasElement, colour: string): string {
  if (!colour.startsWith('var(')) return colour;
  const known = resolved.get(canvas) ?? new Map<string, string>();
  if (!known.has(colour)) {
    canvas.style.color = colour;
    resolved.set(canvas, known.set(colour, getComputedStyle(canvas).color));
  }
  return known.get(colour) ?? colour;
}

/** Draws art on a canvas. */
export function paint(context: CanvasRenderingContext2D, art: Art): void {
  if ('parts' in art) {
    const { x = 0, y = 0, mirrored, turn = 0, scale = 1 } = art;
    context.save();
    context.translate(x, y);
    context.scale(mirrored ? -scale : scale, scale);
    context.rotate((turn * Math.PI) / 180);
    for (const part of art.parts) paint(context, part);
    context.restore();
    return;
  }
  const path = parsed.get(art.d) ?? new Path2D(art.d);
  parsed.set(art.d, path);
  const alpha = context.globalAlpha;
  context.globalAlpha = alpha * (art.opacity ?? 1);
  if (art.fill) {
    context.fillStyle = plainColour(context.canvas, art.fill);
    context.fill(path);
  }
  if (art.stroke) {
    context.strokeStyle = plainColour(context.canvas, art.stroke);
    context.lineWidth = art.width ?? 1;
    context.lineCap = 'round';
    context.lineJoin = 'round';
    context.stroke(path);
  }
  context.globalAlpha = alpha;
}
