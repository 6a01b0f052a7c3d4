/** The chaos run. The seed fixes the order of the faults and their lengths; dice and timing are real. */
import { setMaxListeners } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { type Random, seededRandom } from '../../packages/rules/src/index.ts';
import { startCuttingLink } from '../support/cutting-link.ts';
import { defaultLexicon } from '../support/lexicon.ts';
import { check, type Verdict } from './checker.ts';
import type { Defect } from './defects.ts';
import { type Fault, faultsOf, inflict } from './faults.ts';
import { acknowledgedIn, type RoomLedger } from './ledger.ts';
import type { Scene } from './scene.ts';
import { killEverything, readStore, type Site, type SiteStore, startSite } from './site.ts';
import { type Fixture, Table } from './table.ts';
import { UnwatchedTable } from './unwatched-table.ts';
import { waitFor } from './wait-for.ts';

/** One table of each kind. */
export const FIXTURES: readonly Fixture[] = [
  { game: 'darts', options: { start: 301 } },
  { game: 'darts', options: { start: 301 }, hasBot: true },
  { game: 'words', options: { minutes: 25 } },
  { game: 'maze', options: {} },
];
const UNWATCHED_ROOMS = 4;
const MOVES_BETWEEN_FAULTS = 4;
/** With less than this of each game checked, a run has shown nothing. */
const LEAST_PLAY = { moves: 25, states: 3, savedGames: 1 };
const LONGEST_LULL_MS = 300;

/** What to run. */
export interface Plan {
  readonly store: SiteStore;
  readonly seed: number;
  /** Rounds of every fault go on until so many commands have been acknowledged. There is always one. */
  readonly commands?: number;
  readonly longestFreezeMs?: number;
  readonly faults?: readonly Fault[];
  readonly fixtures?: readonly Fixture[];
  /** How many games over days are left to themselves before the first fault. With `commands`, more follow. */
  readonly unwatchedRooms?: number;
  /** Planted in every node's store, for the checker to find. */
  readonly defect?: Defect;
  /** Hears of each fault that has been put right, with the commands acknowledged so far. */
  readonly onFault?: (fault: Fault, acknowledged: number) => void;
}

/** The checker's verdict, and the faults in the order they happened. */
export interface Outcome extends Verdict {
  readonly faults: readonly Fault[];
}

function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

async function inflictAll(plan: Plan, scene: Scene): Promise<Fault[]> {
  const { store, commands = 0, faults = faultsOf(store), onFault } = plan;
  const { random, signal } = scene;
  const tables = scene.tables.filter(({ fixture }) => !fixture.hasBot);
  const playGoesOn = (when: string): Promise<unknown> =>
    Promise.all(
      tables.map((table) => {
        const goal = table.acknowledgedMoves + MOVES_BETWEEN_FAULTS;
        return waitFor(`${table.fixture.game} to go on ${when}`, signal, () => table.acknowledgedMoves >= goal);
      }),
    );

  const inflicted: Fault[] = [];
  await playGoesOn('at first');
  do {
    for (const fault of shuffled(faults, random)) {
      await delay(random() * LONGEST_LULL_MS);
      await inflict(fault, scene);
      inflicted.push(fault);
      onFault?.(fault, acknowledgedIn(scene.ledger));
      await playGoesOn(`after "${fault}"`);
    }
  } while (acknowledgedIn(scene.ledger) < commands);
  await waitFor('a whole game at every table', signal, () =>
    tables.every((table) => table.finishedGames > 0 && table.acknowledgedMoves >= LEAST_PLAY.moves),
  );
  for (const table of scene.tables) table.callTime();
  return inflicted;
}

async function judge(site: Site, ledger: readonly RoomLedger[], fixtures: readonly Fixture[]): Promise<Verdict> {
  await killEverything(site);
  const store = await readStore(site);
  const verdict = await check(store, ledger).finally(() => store.close());
  for (const game of new Set(fixtures.map(({ game }) => game))) {
    for (const kind of ['moves', 'states', 'savedGames'] as const) {
      const count = verdict.play[game]?.[kind] ?? 0;
      if (count < LEAST_PLAY[kind]) verdict.violations.push(`too little play: ${count} ${kind} of ${game}`);
    }
  }
  verdict.violations.push(...site.push.faults);
  for (const node of new Set(site.nodes))
    verdict.violations.push(...(node.output().match(/^.*unexpected error.*$/gm) ?? []));
  return verdict;
}

/** Plays through the faults, and checks what is left. It throws if a fault fails to happen or play fails to resume. */
export async function runChaos(plan: Plan): Promise<Outcome> {
  const {
    store,
    seed,
    defect,
    fixtures = FIXTURES,
    longestFreezeMs = 0,
    commands = 0,
    unwatchedRooms = UNWATCHED_ROOMS,
  } = plan;
  // Compiling it mid-game would hold up every client.
  if (fixtures.some(({ game }) => game === 'words')) defaultLexicon();
  const site = await startSite(store, defect);
  const ending = new AbortController();
  const { signal } = ending;
  setMaxListeners(0, signal);
  const ledger: RoomLedger[] = [];
  const tables = await Promise.all(
    fixtures.map(async (fixture, index) => {
      const link = await startCuttingLink(site.port);
      return new Table(fixture, { link, ledger, signal, random: seededRandom(seed + index + 1) });
    }),
  );
  const unwatched = new UnwatchedTable(`http://127.0.0.1:${site.port}`, site.push, ledger, signal);
  const left = Promise.all(Array.from({ length: unwatchedRooms }, () => unwatched.openRoom()));
  const scene = { site, tables, ledger, signal, longestFreezeMs, random: seededRandom(seed) };
  const inflicting = left.then(() => inflictAll(plan, scene));
  try {
    const [faults] = await Promise.all([
      inflicting,
      unwatched.keepOpening(() => acknowledgedIn(ledger) < commands),
      ...tables.map((table) => table.play()),
    ]);
    const stored = await readStore(site);
    await unwatched.playedOut(stored).finally(() => stored.close());
    return { ...(await judge(site, ledger, fixtures)), faults };
  } finally {
    ending.abort();
    // A fault that is under way could otherwise start a process again after the site has stopped.
    await Promise.allSettled([inflicting]);
    for (const { link } of tables) link.close();
    await site.stop();
  }
}
