import { expect, test } from 'vitest';
import { readGcg } from '../gcg/read.ts';
import { compileLexicon, leaveValue, readLexicon } from '../solver/index.ts';
import { tileSet } from '../tile-set.ts';
import { turnsOf } from './turns.ts';
import { accuracyOf, judgeTurn } from './verdict.ts';

const lexicon = readLexicon(compileLexicon(tileSet(), 'our list', ['photo', 'photograph', 'chap'], []));
const { record } = readGcg(`#player1 a Ann
#player2 b Bo
>a: HOOPT 8F PHOTO +20 20
>b: AACGHPR 8F .....GRAPH +66 66
>a: EEIIOUU H7 E.E +3 23
>a: EEIIOUU -- -3 20
>b: AACGHPR - +0 66`).value;
const unhurried = () => () => false;
const turns = turnsOf(record);

test('turns know their rack, leave and fate', () => {
  expect(turns).toMatchObject([
    { seat: 0, isRackWhole: false },
    { seat: 1, isRackWhole: true, leave: 'AC', withdrawn: false },
    { seat: 0, withdrawn: true },
    { seat: 1, move: { type: 'pass' } },
  ]);
});

test('the best play gives up nothing, and a pass gives up all of it', () => {
  const turn = turns[1];
  expect(judgeTurn(lexicon, turn, unhurried)).toMatchObject({ pointsMissed: 0, strengthMissed: 0 });
  const passed = judgeTurn(lexicon, { ...turn, move: { type: 'pass', seat: 1 }, leave: turn.rack }, unhurried);
  expect(passed.pointsMissed).toBe(66);
  expect(passed.strengthMissed).toBeCloseTo(66 + leaveValue(tileSet(), 'AC'));
});

test('a bingo that was there is missed, unless one was played', () => {
  const list = readLexicon(compileLexicon(tileSet(), 'our list', ['photo', 'photos', 'retains', 'retinas'], []));
  const missedBy = (play) => {
    const [, turn] = turnsOf(readGcg(`>a: 8F PHOTO +20 20\n>b: AEINRST ${play} +0 0`).value.record);
    return judgeTurn(list, turn, unhurried).missedBingo;
  };
  expect(missedBy('8F .....S')).toMatchObject({ at: 'K2', leave: '' });
  expect(missedBy('K2 RETINAS')).toBeNull();
});

test('accuracy is 1 for the best move, and halves with every 20 points given up', () => {
  expect(accuracyOf([0, 20, 40, 0].map((strengthMissed) => ({ strengthMissed })))).toBe((1 + 0.5 + 0.25 + 1) / 4);
});
