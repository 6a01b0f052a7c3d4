import { defaultLexicon } from '../../../../tests/support/lexicon.ts';
import { findGame } from '../catalog.ts';
import type { Game } from '../game.ts';
import { pick } from '../random.ts';
import type { Match } from '../room/state.ts';
import { gameOf } from '../versions.ts';
import { findPlays } from '../words/solver/index.ts';
import { Pub } from './pub.ts';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];

/** What a game needs, and the options that bring its rarer events out. */
const SET_UPS = {
  cricket: (seed: number) => ({ options: { scoring: ['standard', 'cut-throat', 'none'][seed % 3], rounds: 8 } }),
  'around-the-clock': () => ({ options: { beds: 'leaps' } }),
  killer: (seed: number) => ({ options: { beds: 'any', legs: 1 + (seed % 2) } }),
  duplicate: (seed: number) => ({ resources: defaultLexicon(), options: { rounds: 2 + (seed % 3) } }),
  maze: (seed: number, players: number) => ({
    options: { mode: players > 1 ? ['team', 'race', 'hunt'][seed % 3] : 'team' },
  }),
  words: (seed: number) => ({
    resources: defaultLexicon(),
    options: { challenges: ['off', 'turn', 'points'][seed % 3], minutes: 1 },
  }),
};

function takeTurn(pub: Pub, game: Game, { state, standing }: Match) {
  const { random, resources } = pub.context;
  const seat = standing.turn ?? 0;
  const name = NAMES[seat] ?? '';
  const roll = random();
  if (roll < 0.003) pub.do(name, { type: 'resign' });
  else if (roll < 0.03) pub.wait(60_000);
  else if (roll > 0.1 || pub.try(name, { type: 'move', move: { type: 'challenge' } }) !== 'ok') {
    const move = game.bot?.choose(game.view(state, [seat]), seat, game.defaultBotLevel, random, resources(game.id));
    pub.do(name, { type: 'move', move });
  }
}

/** Plays, passes or changes a mind in Duplicate, with now and then a latecomer, or a round that runs out of time. */
function playInRound(pub: Pub, { state, standing }: Match) {
  const { random, resources } = pub.context;
  const { name } = pick(pub.room.seats, random);
  const roll = random();
  const newcomer = NAMES[pub.room.seats.length];
  if (roll < 0.05 && newcomer) pub.seat(newcomer);
  else if (roll < 0.07) pub.try(name, { type: 'resign' });
  else if (roll < 0.15 || standing.waiting?.length === 0) pub.wait(70_000);
  else {
    const { at, word } = pick(findPlays(resources('words'), state.board, state.rack, { top: 5 }).plays, random);
    pub.try(name, { type: 'move', move: roll < 0.25 ? { type: 'pass' } : { type: 'play', at, word } });
  }
}

/** Steers at random, with now and then a player who steps out for a moment. */
function steerAbout(pub: Pub) {
  const { random } = pub.context;
  const { name } = pick(pub.room.seats, random);
  pub.do(name, { type: 'move', move: { type: 'steer', direction: pick(['up', 'left', 'down', 'right'], random) } });
  if (random() < 0.03) pub.leave(name);
  pub.wait(300).arrive(name);
}

/** A pub whose first `players` seats have played a game to its end. */
export function playOut(id: string, players: number, seed: number): Pub {
  const game = gameOf({ game: id }, findGame);
  const pub = new Pub({ game: id, seed, ...SET_UPS[id]?.(seed, players) }).seat(...NAMES.slice(0, players));
  pub.do('Ann', { type: 'start' }).do('Ann', { type: 'set-timer', turnSeconds: 60 });
  for (let match = pub.room.match; match && pub.room.phase === 'playing'; match = pub.room.match) {
    if (game.realTime) steerAbout(pub);
    else if (game.simultaneous) playInRound(pub, match);
    else takeTurn(pub, game, match);
  }
  return pub;
}
