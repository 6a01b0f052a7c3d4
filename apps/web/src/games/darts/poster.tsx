import type { ReactNode } from 'react';

/** Each ring is one dashed circle over a solid one: outer radius, inner radius, and the two colours. */
const RINGS = [
  [74, 68, '#2c8a56', '#d23b2e'],
  [68, 46, '#efe0bd', '#211c18'],
  [46, 40, '#2c8a56', '#d23b2e'],
  [40, 8, '#efe0bd', '#211c18'],
] as const;

/** The picture on the game's card. */
export function DartsPoster(): ReactNode {
  return (
    <svg viewBox="-120 -75 240 150" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect x="-120" y="-75" width="240" height="150" fill="#24473a" />
      <g transform="translate(-12 22) rotate(-99)" fill="none">
        <circle r="86" fill="#15110e" />
        {RINGS.map(([outer, inner, light, dark]) => (
          <g key={outer} strokeWidth={outer - inner}>
            <circle r={(outer + inner) / 2} stroke={light} />
            <circle r={(outer + inner) / 2} stroke={dark} pathLength="20" strokeDasharray="1" />
          </g>
        ))}
        <circle r="6" fill="#d23b2e" stroke="#2c8a56" strokeWidth="5" />
      </g>
      <g transform="translate(-12 -21) rotate(-24)" strokeLinecap="round">
        <path d="M0 0h16" stroke="#e6e6e6" strokeWidth="1.5" />
        <path d="M36 0h30" stroke="#f6f1e4" strokeWidth="2.5" />
        <path d="M17 0h20" stroke="#b9bec4" strokeWidth="6" />
        <path d="M56 0l12-11h16L78 0l6 11H68z" fill="#f0a92e" />
        <path d="M56 0h22l6 11H68z" fill="#cf8614" />
      </g>
    </svg>
  );
}
