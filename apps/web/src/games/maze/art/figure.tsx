import type { ReactNode } from 'react';
import type { Art } from './shape.ts';

/** Art as SVG elements, for use inside an `svg`. */
export function Figure({ art }: { readonly art: Art }): ReactNode {
  if ('d' in art) {
    const { d, fill = 'none', stroke, width, opacity } = art;
    const line = stroke
      ? ({ stroke, strokeWidth: width, strokeLinecap: 'round', strokeLinejoin: 'round' } as const)
      : {};
    return <path d={d} fill={fill} opacity={opacity} {...line} />;
  }
  const { x = 0, y = 0, mirrored, turn = 0, scale = 1, parts } = art;
  return (
    <g transform={`translate(${x} ${y}) scale(${mirrored ? -scale : scale} ${scale}) rotate(${turn})`}>
      {parts.map((part, index) => (
        <Figure key={index} art={part} />
      ))}
    </g>
  );
}

/** One character or snack as an icon, the size of the text around it. */
export function Badge({ art }: { readonly art: Art }): ReactNode {
  return (
    <svg viewBox="-9.5 -10.2 19.5 19.5" width="1em" height="1em" aria-hidden="true">
      <Figure art={art} />
    </svg>
  );
}
