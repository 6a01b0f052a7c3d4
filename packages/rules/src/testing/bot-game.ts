import { defaultLexicon } from '../../../../tests/support/lexicon.ts';
import { findGame } from '../catalog.ts';
import { gameOf } from '../room/state.ts';
import { Pub } from './pub.ts';

/** What a game needs, and the options that bring its rarer events out. */
const SET_UPS = {
  words: (seed: number) => ({
    resources: defaultLexicon(),
    options: { challenges: ['off', 'turn', 'points'][seed % 3], minutes: 1 },
  }),
};

/** A pub whose first `players` seats have played a game to its end, with the game's bot choosing their moves. */
export function playOut(id: string, players: number, seed: number): Pub {
  const game = gameOf({ game: id }, findGame);
  const names = ['Ann', 'Bo', 'Cy', 'Di'].slice(0, players);
  const pub = new Pub({ game: id, seed, ...SET_UPS[id]?.(seed) }).seat(...names).do('Ann', { type: 'start' });
  pub.do('Ann', { type: 'set-timer', turnSeconds: 60 });
  for (let match = pub.room.match; match && pub.room.phase === 'playing'; match = pub.room.match) {
    const { random, resources } = pub.context;
    const seat = match.standing.turn ?? 0;
    const name = names[seat] ?? '';
    const roll = random();
    if (roll < 0.003) pub.do(name, { type: 'resign' });
    else if (roll < 0.03) pub.wait(60_000);
    else if (roll < 0.1 && pub.try(name, { type: 'move', move: { type: 'challenge' } }) === 'ok') continue;
    else {
      const move = game.bot?.choose(game.view(match.state, [seat]), seat, game.defaultBotLevel, random, resources(id));
      pub.do(name, { type: 'move', move });
    }
  }
  return pub;
}
