/** It loads with the home page, so it draws its own tiles and leaves the rules behind. */
import type { ReactNode } from 'react';

/** Column, row, letter and points. */
const TILES = [
  [0, -1, 'P', 3],
  [0, 1, 'O', 1],
  [0, 2, 'P', 3],
  [0, 3, 'S', 1],
  [-2, 0, 'W', 4],
  [-1, 0, 'O', 1],
  [0, 0, 'R', 1],
  [1, 0, 'D', 2],
  [2, 0, 'S', 1],
] as const;

/** Column, row and colour. */
const PREMIUMS = [
  [-2, -2, '#62496f'],
  [-1, -1, '#3d6655'],
  [2, -1, '#8f4aa3'],
  [3, 1, '#237f5c'],
  [1, 1, '#3d6655'],
  [-2, 1, '#8f4aa3'],
  [-3, -1, '#237f5c'],
  [2, 2, '#62496f'],
] as const;

/** The picture on the game's card. */
export function WordsPoster(): ReactNode {
  return (
    <svg viewBox="-120 -75 240 150" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <pattern id="words-squares" width="32" height="32" patternUnits="userSpaceOnUse">
        <rect width="32" height="32" fill="#1a2521" />
        <rect width="30" height="30" rx="4" fill="#2a3a34" />
      </pattern>
      <g
        transform="rotate(-8) translate(-15 -15)"
        fontFamily="Bricolage, sans-serif"
        fontWeight="700"
        textAnchor="middle"
      >
        <rect x="-160" y="-128" width="352" height="288" fill="url(#words-squares)" />
        {PREMIUMS.map(([column, row, fill]) => (
          <rect key={`${column} ${row}`} x={column * 32} y={row * 32} width="30" height="30" rx="4" fill={fill} />
        ))}
        {TILES.map(([column, row, letter, points]) => (
          <g key={`${column} ${row}`} transform={`translate(${column * 32} ${row * 32})`} fill="#2b1d12">
            <rect width="30" height="30" rx="5" fill={row === 0 ? '#f8c95f' : '#eee0c0'} />
            <text x="13.5" y="21.5" fontSize="19">
              {letter}
            </text>
            <text x="25.5" y="27" fontSize="7.5">
              {points}
            </text>
          </g>
        ))}
      </g>
    </svg>
  );
}
