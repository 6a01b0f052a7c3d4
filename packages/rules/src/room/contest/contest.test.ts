import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { defaultLexicon } from '../../../../../tests/support/lexicon.ts';
import { findGame } from '../../catalog.ts';
import { pick, seededRandom } from '../../random.ts';
import { Pub } from '../../testing/pub.ts';
import { EVENT_SECRECY } from '../events.ts';
import { applyToView } from '../evolve.ts';
import { summarise } from '../summary.ts';
import { viewRoom } from '../view.ts';
import { CONTEST_FORMATS, championsOf, winnerOf } from './contest.ts';
import { bracketOf } from './knockout.ts';
import { rankingOf, upcomingFixtures } from './progress.ts';
import { queueOf } from './winner-stays.ts';

const MEDLEY = [{ game: 'darts' }, { game: 'maze', options: { mode: 'race' } }, { game: 'darts' }];
const START = { type: 'start' };
const everyone = (count) => ['Ann', ...Array.from({ length: count - 1 }, (_, index) => `P${index + 1}`)];
const seated = (pub) => pub.room.seats.map(({ name }) => name);
const idOf = (pub, name) => pub.room.contest.entrants.find((entrant) => entrant.name === name).id;

function entered(format, count, fields = {}, seed = 1) {
  const pub = new Pub({ options: { start: 101, order: 'seats', throws: 'board' }, seed, resources: defaultLexicon() });
  pub.do('Ann', { type: 'open-contest', format, ...fields });
  for (const name of everyone(count)) pub.arrive(name).do(name, { type: 'enter' });
  return pub;
}

/** Plays to the end, with `choose` picking each fixture's winner. */
function playOut(pub, choose = (names) => names.toSorted()[0]) {
  while (!pub.room.contest.placings) pub.do('Ann', START).finish(choose(seated(pub)));
  return pub;
}

describe.each(CONTEST_FORMATS)('%s, for 3 to 32 entrants who withdraw, arrive late and get walkovers', (format) => {
  function run(count, seed) {
    const random = seededRandom(seed);
    const pub = entered(format, count, { games: MEDLEY }, seed).do('Ann', START);
    let latecomers = 0;
    for (let step = 0; !pub.room.contest.placings; step++) {
      expect(step).toBeLessThan(1500);
      const { contest, phase } = pub.room;
      const active = contest.entrants.filter(({ withdrawn }) => !withdrawn);
      const roll = random();
      if (roll < 0.08 && active.length > 0) pub.do('Ann', { type: 'withdraw', entrant: pick(active, random).id });
      else if (roll < 0.11) pub.try('Ann', { type: 'add-entrant', name: `Late ${++latecomers}` });
      else if (phase === 'playing')
        roll < 0.14 ? pub.do('Ann', { type: 'abandon' }) : pub.finish(pick(seated(pub), random));
      else if (roll < 0.2) pub.do('Ann', { type: 'walkover', entrant: upcomingFixtures(contest)[0].entrants[0] });
      else {
        const { entrants } = pub.do('Ann', START).room.match.fixture;
        expect(pub.room.seats.map(({ id }) => id)).toEqual(entrants);
        expect(entrants.filter((id) => !active.some((entrant) => entrant.id === id))).toEqual([]);
      }
    }
    return pub.room.contest;
  }

  test('ends, with each fixture played once and nobody meeting themselves', () => {
    const examples = [
      [3, 1],
      [32, 2],
    ];
    fc.assert(
      fc.property(fc.integer({ min: 3, max: format === 'round-robin' ? 16 : 32 }), fc.nat(), (count, seed) => {
        const { entrants, outcomes, placings } = run(count, seed);
        const appearances = outcomes.flatMap(({ entrants, stage }) => entrants.map((id) => `${id} ${stage}`));
        const pairs = outcomes.map(({ entrants }) => entrants.toSorted().join());
        for (const { entrants } of outcomes) expect(new Set(entrants).size).toBe(entrants.length);
        expect(placings.map(({ entrant }) => entrant).sort()).toEqual(entrants.map(({ id }) => id).sort());
        if (format === 'knockout')
          expect([outcomes.length, placings[1].place > 1 || entrants.every((each) => each.withdrawn)]).toEqual([
            entrants.length - 1,
            true,
          ]);
        if (format === 'round-robin')
          expect([new Set(pairs).size, pairs.length]).toEqual(
            Array(2).fill((entrants.length * (entrants.length - 1)) / 2),
          );
        if (format === 'knockout' || format === 'medley') expect(new Set(appearances).size).toBe(appearances.length);
        for (const { id, withdrawn, fromStage } of entrants) {
          const games = outcomes.filter((outcome) => outcome.entrants.includes(id)).length;
          if (format === 'medley' && !withdrawn) expect(games).toBe(MEDLEY.length - fromStage);
        }
      }),
      { seed: 3, numRuns: 25, examples, endOnFailure: true },
    );
  });

  test('looks the same to a browser that folds what it is sent', () => {
    const pub = playOut(entered(format, 6, { games: MEDLEY }));
    const seen = pub.entries.reduce(
      (view, entry) =>
        applyToView(
          view,
          { ...entry, events: entry.events.filter(({ type }) => EVENT_SECRECY[type] !== 'secret') },
          findGame,
        ),
      viewRoom(pub.opened, [], findGame),
    );
    expect(seen).toEqual(viewRoom(pub.room, [], findGame));
    expect(championsOf(seen.contest)).toEqual(['Ann']);
  });
});

describe('entries', () => {
  test('take each person once, others from their screen, and close at the first start', () => {
    const pub = entered('knockout', 2).do('Ann', { type: 'enter' });
    expect(pub.try('Ann', START)).toBe('illegal-move');
    pub.do('Ann', { type: 'enter', name: 'Kid' }).do('Ann', { type: 'enter', name: 'Kid' });
    expect(summarise(pub.room, findGame).contest).toEqual({
      format: 'knockout',
      entrants: ['Ann', 'P1', 'Kid'],
      champions: null,
    });
    expect(pub.do('Ann', START).try('Zed', { type: 'enter' })).toBe('illegal-move');
  });

  test('stop at 32, and need a game with a winner', () => {
    expect(entered('knockout', 32).try('Zed', { type: 'enter' })).toBe('illegal-move');
    expect(new Pub({ game: 'maze' }).try('Ann', { type: 'open-contest', format: 'knockout' })).toBe('illegal-move');
  });

  test('lose someone who is removed in mid-fixture, however their bot does', () => {
    const pub = entered('round-robin', 4).do('Ann', START);
    const [loser, removed] = seated(pub).toSorted();
    pub.do('Ann', { type: 'remove', person: removed }).do(loser, { type: 'resign' });
    expect(pub.room.contest.outcomes.map(winnerOf)[0]).toBe(idOf(pub, loser));
    expect(pub.room.contest.entrants.filter(({ withdrawn }) => withdrawn)).toMatchObject([{ name: removed }]);
  });
});

describe('a knockout', () => {
  test('gives byes, and crowns a champion who keeps the title through a rename', () => {
    const pub = playOut(entered('knockout', 6), (names) => (names.includes('P2') ? 'P2' : names[0]));
    expect(bracketOf(pub.room.contest).map((round) => round.filter(({ game }) => game).length)).toEqual([2, 2, 1]);
    pub.do('P2', { type: 'edit-seat', seatId: idOf(pub, 'P2'), name: 'Champ' }).restart();
    expect(summarise(pub.room, findGame).contest.champions).toEqual(['Champ']);
    expect(pub.room.book.podiums[0].places.map(({ place }) => place)).toEqual([1, 2, 3, 3]);
  });

  test('replays a drawn game', () => {
    const pub = entered('knockout', 3).do('Ann', START);
    const { fixture } = pub.room.match;
    pub.do('Ann', { type: 'abandon' }).append([
      {
        type: 'room.contest-scored',
        outcomes: [{ ...fixture, places: [1, 1], game: 'drawn' }],
        placings: null,
        time: 0,
      },
    ]);
    expect(pub.do('Ann', START).room.match.fixture).toEqual(fixture);
  });

  test('takes its champion back when the last dart of the final is undone', () => {
    const pub = entered('knockout', 3);
    pub.do('Ann', START).finish(seated(pub)[0]).do('Ann', START);
    const [winner] = seated(pub);
    pub.do(winner, { type: 'move', move: { type: 'visit', total: 101 } });
    expect(championsOf(pub.room.contest)).toEqual([winner]);
    pub.do(winner, { type: 'move', move: { type: 'undo' } });
    expect([pub.room.contest.placings, pub.room.contest.outcomes.length, pub.room.book.podiums]).toEqual([null, 1, []]);
    expect(championsOf(pub.finish(seated(pub)[1]).room.contest)).toEqual([seated(pub)[1]]);
  });
});

test('a round robin breaks a tie by the games between those who are level', () => {
  const beats = { Ann: ['P2', 'P3'], P1: ['Ann', 'P3'], P2: ['P1'], P3: ['P2'] };
  const pub = playOut(entered('round-robin', 4), ([a, b]) => (beats[a].includes(b) ? a : b));
  expect(rankingOf(pub.room.contest).map(({ entrant }) => entrant)).toEqual(
    ['P1', 'Ann', 'P3', 'P2'].map((name) => idOf(pub, name)),
  );
});

test('the winner stays on until everyone has had a game, and the loser joins the back of the queue', () => {
  const pub = entered('winner-stays', 6).do('Ann', START);
  const [holder, ...challengers] = queueOf(pub.room.contest);
  const [name] = seated(pub);
  expect(queueOf(pub.finish(name).room.contest)).toEqual([holder, ...challengers.slice(1), challengers[0]]);
  expect(playOut(pub, () => name).room.contest.outcomes).toHaveLength(5);
});

test('a medley changes game by itself, and plays a crowd in even heats', () => {
  const pub = entered('medley', 6, { games: [{ game: 'darts' }, { game: 'words' }] });
  const played = [];
  playOut(pub, (names) => played.push(`${pub.room.game} ${names.length}`) && names.toSorted().at(-1));
  expect([played, championsOf(pub.room.contest)]).toEqual([['darts 6', 'words 3', 'words 3'], ['P5']]);
});

test('a medley plays with the options that the host sets while people enter, but for those that its list gives', () => {
  const pub = entered('medley', 3, { games: [{ game: 'darts' }, { game: 'darts', options: { start: 501 } }] });
  pub.do('Ann', { type: 'configure', options: { start: 301 } }).do('Ann', START);
  expect(pub.room.options.start).toBe(301);
  expect(pub.finish('Ann').do('Ann', START).room.options.start).toBe(501);
});
