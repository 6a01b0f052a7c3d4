import { expect, test } from 'vitest';
import { addFallbacks } from './css-fallbacks.ts';

const built = async (css: string) => (await addFallbacks(css, 'table.css')).replace(/\s+/g, ' ');

test.each([
  ['a { top: calc(100dvh - 2.5cqmin) }', 'calc(calc(100 * var(--dvh, 1dvh)) - calc(2.5 * var(--cqmin, 1cqmin)))'],
  ['a { translate: -50% calc(1px + 2px) }', 'translate(-50%, calc(1px + 2px)) rotate(var(--own-rotate, 0deg))'],
  [
    '@keyframes pop { from { scale: 0.6 } }',
    'translate(var(--own-translate, 0)) rotate(var(--own-rotate, 0deg)) scale(0.6)',
  ],
  ['a { box-shadow: 0 0 color-mix(in srgb, var(--seat) 55%, #000) }', 'box-shadow: 0 0 var(--seat)'],
  ['@container (width >= 30rem) { a::after { top: 0 } }', 'a:where([data-fits~="min:width:30"] *)::after'],
  [
    '@container not ((max-height: 30rem) and (min-aspect-ratio: 11 / 10)) { a { top: 0 } }',
    'a:where([data-fits]:not([data-fits~="max:height:30"][data-fits~="min:aspect-ratio:1.1"]) *)',
  ],
  ['@container not (min-width: 9rem) { a { top: 0 } }', 'a:where([data-fits]:not([data-fits~="min:width:9"]) *)'],
])('%s has a fallback', async (css, fallback) => {
  expect(await built(css)).toContain(fallback);
});

test.each([
  ['\n@container (orientation: portrait) { a { top: 0 } }', /table.css:2:1: .*no fallback/],
  ['a { container-type: size; width: 50cqw }', /table.css:1:1: .*wrong box/],
])('%s fails the build', async (css, error) => {
  await expect(built(css)).rejects.toThrow(error);
});
