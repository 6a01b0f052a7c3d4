import { readFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import { MAZES, mazeOf } from '@taproom/rules/maze';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Badge } from './figure.tsx';
import { masonryOf } from './masonry.ts';
import { PALETTE } from './palette.ts';
import { tankard } from './tankard.ts';

/** What each kind of eye makes of linear red, green and blue (Machado, Oliveira and Fernandes, 2009, at full severity). */
const EYES = {
  typical: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
  deuteranopia: [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
  tritanopia: [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
};
const TO_XYZ = [0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0177, 0.1095, 0.8728];

const times = (matrix, [a, b, c]) =>
  [0, 3, 6].map((row) => matrix[row] * a + matrix[row + 1] * b + matrix[row + 2] * c);

/** A colour as an eye sees it, in CIELAB, where a distance of 2 is just noticeable. */
function seen(hex, eye) {
  const channels = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255);
  const linear = channels.map((value) => (value < 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  const simulated = times(eye, linear).map((value) => Math.min(Math.max(value, 0), 1));
  const [x, y, z] = times(TO_XYZ, simulated).map((value) =>
    value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 4 / 29,
  );
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

function nearest(some, others, eye) {
  const targets = others.map((colour) => seen(colour, eye));
  const distances = (from) => targets.map((to) => Math.hypot(...from.map((value, axis) => value - to[axis])));
  return Math.min(...some.flatMap((colour) => distances(seen(colour, eye))));
}

const tokens = readFileSync(new URL('../../../styles/tokens.css', import.meta.url), 'utf8');
const PLAYERS = [...tokens.matchAll(/--colour-\d+: (#\w+)/g)].map(([, colour]) => colour);
const stoneOf = (seed, level) => masonryOf({ ...MAZES[0], origin: { seed, level } });
const STONES = [...MAZES.map(masonryOf), ...Array.from({ length: 2000 }, (_, seed) => stoneOf(seed, 1))];

test.each(Object.entries(EYES))('walls, players, ghosts and frightened ghosts share no colour: %s', (_, eye) => {
  const { sheet, fright } = PALETTE;
  const walls = STONES.map(({ top }) => top);
  expect(PLAYERS).toHaveLength(12);
  expect(nearest(walls, [...PLAYERS, sheet], eye)).toBeGreaterThan(20);
  expect(nearest(walls, [fright], eye)).toBeGreaterThan(15);
  expect(nearest(PLAYERS, [sheet, fright], eye)).toBeGreaterThan(15);
});

test('a generated maze’s colours are sound, and change with the seed and the level', () => {
  expect(STONES.flatMap(Object.values).filter((colour) => !/^#[\da-f]{6}$/.test(colour))).toEqual([]);
  expect(new Set(STONES.map(({ top }) => top)).size).toBeGreaterThan(500);
  for (let level = 1; level < 50; level++) {
    const [before, after] = [level, level + 1].map((at) => masonryOf(mazeOf({ mazeSeed: 7, level: at })).top);
    expect(nearest([before], [after], EYES.typical)).toBeGreaterThan(15);
  }
});

test('with no colour at all, every eater differs from every other in a quarter of its outline’s area, at a phone’s size', () => {
  const shadows = Array.from({ length: 8 }, (_, seat) => {
    const art = tankard({ seat, facesLeft: false, climb: 0, gape: 0.2, mood: 'merry' });
    const svg = renderToStaticMarkup(createElement(Badge, { art }))
      .replace('<svg', '<svg xmlns="http://www.w3.org/2000/svg"')
      .replace(/var\(.+?\)\)/g, '#000');
    const { pixels } = new Resvg(svg, {
      fitTo: { mode: 'width', value: 30 },
      font: { loadSystemFonts: false },
    }).render();
    return [...pixels].filter((_, at) => at % 4 === 3).map((alpha) => alpha > 127);
  });
  for (const [seat, one] of shadows.entries()) {
    for (const [before, other] of shadows.slice(0, seat).entries()) {
      const count = (passes) => one.filter((isSet, at) => passes(isSet, other[at])).length;
      const share = count((a, b) => a !== b) / count((a, b) => a || b);
      expect.soft(share, `seats ${before} and ${seat}`).toBeGreaterThan(0.25);
    }
  }
});
