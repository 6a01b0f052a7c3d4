import type { ReactNode } from 'react';

const STEPS = [
  { place: 2, x: 45, top: 430, fill: 'var(--colour-11)' },
  { place: 1, x: 208, top: 360, fill: 'var(--colour-0)' },
  { place: 3, x: 371, top: 470, fill: 'var(--colour-10)' },
];

/** A cup on a podium, filling a square of 570. */
export function Trophy(): ReactNode {
  return (
    <g fontFamily="Bricolage Grotesque" fontWeight={700} fontSize={76} textAnchor="middle">
      <circle cx={285} cy={230} r={215} fill="var(--slate)" />
      <g transform="translate(117 46) scale(14)" stroke="var(--colour-0)" strokeWidth={1.3} strokeLinejoin="round">
        <path d="M7 3h10v6a5 5 0 01-10 0zM9 21h6l-1-3h-4z" fill="var(--colour-0)" />
        <path d="M7 5H3.5c0 4 1.5 6 4.5 6M17 5h3.5c0 4-1.5 6-4.5 6M12 14v4" fill="none" />
      </g>
      {STEPS.map(({ place, x, top, fill }) => (
        <g key={place}>
          <rect x={x} y={top} width={154} height={570 - top} rx={12} fill={fill} />
          <text x={x + 77} y={top + 76} fill="var(--on-accent)">
            {place}
          </text>
        </g>
      ))}
    </g>
  );
}
