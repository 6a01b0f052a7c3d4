import { expect, test } from 'vitest';
import { defaultLexicon } from '../../../../tests/support/lexicon.ts';
import { Pub } from '../testing/pub.ts';
import { HOUSE_WORDS_KEPT } from './house-words.ts';

const move = (fields) => ({ type: 'move', move: fields });
const allowed = (pub) => pub.room.match.state.allowed;
const again = (pub, options = {}) =>
  pub.do('Ann', { type: 'abandon' }).do('Ann', { type: 'configure', options }).do('Ann', { type: 'start' });
const vote = (pub, words, allow = true) =>
  pub.do('Ann', move({ type: 'appeal', words })).do('Bo', move({ type: 'vote', allow }));

function started(...names) {
  const pub = new Pub({ game: 'words', options: { order: 'seats' }, resources: defaultLexicon() });
  return pub.seat(...names).do('Ann', { type: 'start' });
}

test('a word that was voted in outlasts its game and a restart, in its own language', () => {
  const pub = vote(vote(started('Ann', 'Bo'), ['YEET']), ['ZZQ'], false);
  pub.do('Ann', { type: 'abandon' }).restart().do('Ann', { type: 'start' });
  expect(allowed(pub)).toEqual(['YEET']);
  expect(allowed(again(pub, { language: 'es' }))).toEqual([]);
  expect(allowed(again(vote(pub, ['[CH]Ñ'])))).toEqual(['[CH]Ñ']);
  expect(allowed(again(pub, { language: 'en' }))).toEqual(['YEET']);
});

test('it survives a challenge in a later game', () => {
  const pub = started('Ann', 'Bo');
  // Deals are seeded, so a trial run shows the tiles that the second game will give.
  const trial = again(vote(started('Ann', 'Bo'), ['YEET']), { challenges: 'points' });
  const word = trial.room.match.state.players[0].rack.replaceAll('?', '');
  expect(defaultLexicon().has(word)).toBe(false);
  again(vote(pub, [word]), { challenges: 'points' })
    .do('Ann', move({ type: 'play', at: '8H', word }))
    .do('Bo', move({ type: 'challenge' }));
  expect(pub.room.match.state.sheet.at(-1).type).toBe('uphold');
});

test('a word that nobody was there to vote on is not kept', () => {
  const pub = started('Ann').do('Ann', move({ type: 'appeal', words: ['YEET'] }));
  expect([allowed(pub), allowed(again(pub))]).toEqual([['YEET'], []]);
});

test('the oldest are forgotten first', () => {
  const pub = started('Ann', 'Bo');
  const words = Array.from(
    { length: HOUSE_WORDS_KEPT + 8 },
    (_, n) => `QX${String(n).replace(/\d/g, (digit) => 'ABCDEFGHIJ'[digit])}`,
  );
  for (let at = 0; at < words.length; at += 8) vote(pub, words.slice(at, at + 8));
  expect(allowed(again(pub))).toEqual(words.slice(8));
});
