/** The games that the web app offers. Each one's code loads on demand. */
import { TOOL_PATHS } from '@taproom/protocol';
import { type ComponentType, lazy } from 'react';
import type { GameModule } from './game-module.ts';

/** A game as the home page and the lobby offer it. */
export interface GameListing {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  /** The game in a few lines. The first must make sense alone, to a spectator. */
  readonly howTo: readonly string[];
  /** The options that rooms made here begin with, where they differ from the rules' defaults. */
  readonly options: object;
  /** A page of the game's that needs no room. */
  readonly tool?: {
    readonly path: string;
    readonly title: string;
    readonly blurb: string;
    readonly Page: ComponentType;
  };
  load(): Promise<{ readonly default: GameModule }>;
  /** By version, the modules of rules that have been replaced. One is fetched only for a game that was played under it. */
  readonly earlier?: Readonly<Record<number, GameListing['load']>>;
}

/** Every game, in the order shown. */
export const LISTINGS: readonly GameListing[] = [
  {
    id: 'darts',
    title: 'Darts',
    howTo: [
      'Throw three darts a turn, and race your score down to exactly zero.',
      'The last dart must usually be a double (the outer ring) or the bull. Score too much and the turn is bust.',
      'The inner ring scores treble, so most players aim at treble 20.',
    ],
    blurb: '501 on screen, or at a real board. 1 to 8 players.',
    options: { throws: 'steady' },
    tool: {
      path: TOOL_PATHS.dartsSimulator,
      title: 'Who would win?',
      blurb: 'simulate any skill and strategy',
      Page: lazy(() => import('./darts/x01/simulator/simulator-page.tsx')),
    },
    load: () => import('./darts/index.ts'),
  },
  {
    id: 'words',
    title: 'Words',
    howTo: [
      'Take turns to build words across or down, each joined to those on the board. The highest score wins.',
      'Drag or tap tiles on to the board, or pick a square and type. The first word covers the centre.',
      'Coloured squares multiply a letter or a word, and using all seven tiles earns 50.',
    ],
    blurb: 'The crossword tile game. 1 to 4 players.',
    options: {},
    tool: {
      path: TOOL_PATHS.wordsHelper,
      title: 'Find the best play',
      blurb: 'for any board and rack',
      Page: lazy(() => import('./words/helper/helper-page.tsx')),
    },
    load: () => import('./words/index.ts'),
  },
  {
    id: 'maze',
    title: 'Maze',
    howTo: [
      'Steer a tankard round the cellar, eat every crumb, and keep clear of the spooks.',
      'A lantern turns the tables: for a few seconds you can eat them.',
      'Swipe, or use the arrows or WASD. Turn early, and the turn is remembered.',
    ],
    blurb: 'The cellar chase. 1 to 5 players.',
    options: {},
    load: () => import('./maze/index.ts'),
  },
];

/** The modules fetched so far, by game, with the latest first. */
const loaded = new Map<string, readonly GameModule[]>();

/** The listing with this id. */
export function findListing(id: string): GameListing | undefined {
  return LISTINGS.find((listing) => listing.id === id);
}

function findLoaded(id: string, version?: number): GameModule | undefined {
  return loaded.get(id)?.find(({ rules }) => (version ?? rules.version) === rules.version);
}

/** Fetches a game's latest module and, for an earlier version, that one's too. Undefined if this build lacks it. */
export async function loadModule(id: string, version?: number): Promise<GameModule | undefined> {
  const listing = findListing(id);
  for (const load of [listing?.load, listing?.earlier?.[version ?? 0]]) {
    const module = await load?.();
    if (module) loaded.set(id, [...new Set(loaded.get(id)).add(module.default)]);
  }
  return findLoaded(id, version);
}

/** A module that `loadModule` has already fetched. */
export function loadedModule(id: string, version?: number): GameModule {
  const module = findLoaded(id, version);
  if (!module) throw new Error(`The game "${id}" is not loaded`);
  return module;
}
