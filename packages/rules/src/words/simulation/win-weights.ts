import type { Language } from '../languages.ts';

/** `WinWeights` for two, three and four players. Written by scripts/fit-win-chance.ts. */
export const WIN_WEIGHTS: Record<Language, readonly (readonly [number, number, number, number])[]> = {
  en: [
    [21, 20, 14.5, 39],
    [29, 33.5, 21.5, 37],
    [34, 40.5, 22, 31.5],
  ],
  es: [
    [22.5, 19.5, 17, 60.5],
    [32.5, 34.5, 22.5, 34.5],
    [37.5, 49.5, 29.5, 55.5],
  ],
  fr: [
    [19.5, 15.5, 16, 51],
    [28, 25.5, 18, 36],
    [33.5, 36, 22.5, 35.5],
  ],
  de: [
    [15, 10.5, 14, 28],
    [21.5, 19, 17.5, 24.5],
    [25, 25.5, 19, 27],
  ],
  nl: [
    [19.5, 16.5, 16.5, 36],
    [27.5, 27, 17.5, 32],
    [32, 37, 22.5, 28],
  ],
  pl: [
    [19.5, 18, 14.5, 40],
    [27.5, 29.5, 20, 21.5],
    [31.5, 40.5, 23.5, 33.5],
  ],
};
