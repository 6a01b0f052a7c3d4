/** The art is lists of SVG paths, so that the canvas and the server's pictures draw the very same thing. */

/** A painted path. */
export interface Shape {
  readonly d: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly opacity?: number;
}

/** Shapes that are moved, then mirrored, then turned and scaled, together. */
export interface Group {
  readonly parts: readonly Art[];
  readonly x?: number;
  readonly y?: number;
  readonly mirrored?: boolean;
  /** In degrees, clockwise. */
  readonly turn?: number;
  readonly scale?: number;
}

/** Something to draw. */
export type Art = Shape | Group;

/** The path of an ellipse, or of a circle. */
export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${across * 2} 0a${across} ${down} 0 1 0 ${-across * 2} 0z`;
}
