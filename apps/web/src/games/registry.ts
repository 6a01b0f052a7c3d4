/** The games that the web app offers. Each one's code loads on demand. */
import { TOOL_PATHS } from '@taproom/protocol';
import { type ComponentType, lazy } from 'react';
import type { GameModule } from './game-module.ts';

/** A game as the home page and the lobby offer it. */
export interface GameListing {
  readonly id: string;
  readonly title: string;
  /** For its card on the home page. A game without one is reached from the lobby. */
  readonly blurb?: string;
  /** What tells it from the others, where the host chooses. */
  readonly line: string;
  /** For one of several games that the home page offers as one: the first one's id. */
  readonly family?: string;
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
    line: 'Race from 501 to zero.',
    howTo: [
      'Throw three darts a turn, and race your score down to exactly zero.',
      'The last dart must usually be a double (the outer ring) or the bull. Score too much and the turn is bust.',
      'The inner ring scores treble, so most players aim at treble 20.',
    ],
    blurb: '501, Cricket and the pub games, on screen or at a real board.',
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
    id: 'cricket',
    title: 'Cricket',
    line: 'Close 15 to 20 and the bull.',
    family: 'darts',
    howTo: [
      'Hit each of 15 to 20 and the bull three times to close it. A double is two marks, and a treble three.',
      'More marks on a number that you have closed score points, until everyone has closed it.',
      'Close everything, with nobody ahead of you, to win.',
    ],
    options: { throws: 'steady' },
    load: () => import('./darts/cricket/cricket.tsx'),
  },
  {
    id: 'around-the-clock',
    title: 'Around the Clock',
    line: '1 to 20 in order. No sums.',
    family: 'darts',
    howTo: ['Hit 1 to 20 in order, three darts a turn. The first to follow them with either bull wins.'],
    options: { throws: 'steady' },
    load: () => import('./darts/clock/clock.tsx'),
  },
  {
    id: 'shanghai',
    title: 'Shanghai',
    line: 'One lucky visit can win it.',
    family: 'darts',
    howTo: [
      'Only 1 scores in round 1, only 2 in round 2, and so on. The highest total wins.',
      'A single, a double and a treble of the number in one visit is a Shanghai, and wins at once.',
    ],
    options: { throws: 'steady' },
    load: () => import('./darts/shanghai/shanghai.tsx'),
  },
  {
    id: 'killer',
    title: 'Killer',
    line: 'The last one alive wins.',
    family: 'darts',
    howTo: [
      'Hit your own number’s double to become a killer, then take the others’ lives on theirs. The last one left wins.',
      'A killer who hits their own double loses a life.',
    ],
    options: { throws: 'steady' },
    load: () => import('./darts/killer/killer.tsx'),
  },
  {
    id: 'words',
    title: 'Words',
    line: 'Take turns. For 1 to 4.',
    howTo: [
      'Take turns to build words across or down, each joined to those on the board. The highest score wins.',
      'Drag or tap tiles on to the board, or pick a square and type. The first word covers the centre.',
      'Coloured squares multiply a letter or a word, and using all seven tiles earns 50.',
    ],
    blurb: 'The crossword tile game. Up to 4 in turn, or 16 at once.',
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
    id: 'duplicate',
    title: 'Duplicate',
    line: 'Same tiles, all at once. Up to 16.',
    family: 'words',
    howTo: [
      'Everyone has the same tiles, and finds their best play in secret. You score your own.',
      'Then the best play there was goes on the board for everyone.',
    ],
    options: {},
    load: () => import('./words/duplicate/duplicate.ts'),
  },
  {
    id: 'maze',
    title: 'Maze',
    line: 'Together, racing or hunting. Up to 8.',
    howTo: [
      'Steer a tankard round the cellar, eat every crumb, and keep clear of the spooks.',
      'A lantern turns the tables: for a few seconds you can eat them.',
      'Swipe, or use the arrows or WASD. Turn early, and the turn is remembered.',
    ],
    blurb: 'The cellar chase. 1 to 8 players.',
    options: {},
    load: () => import('./maze/index.ts'),
    earlier: { 1: () => import('./maze/version-1.ts') },
  },
];

/** The id of the game that stands for this one on the home page: itself, or the first of its family. */
export function familyOf(id: string): string {
  return findListing(id)?.family ?? id;
}

/** One game of each family, as the home page offers them. */
export const HEADLINERS: readonly GameListing[] = LISTINGS.filter(({ id }) => familyOf(id) === id);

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
