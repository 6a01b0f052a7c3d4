import { expect, test } from 'vitest';
import { readGcg } from '../gcg/read.ts';
import { compileLexicon, leaveValue, readLexicon } from '../solver/index.ts';
import { tileSet } from '../tile-set.ts';
import { turnsOf } from './turns.ts';
import { judgeTurn } from './verdict.ts';

const lexicon = readLexicon(compileLexicon(tileSet(), 'our list', ['photo', 'photograph', 'chap'], []));
const { record } = readGcg(`#player1 a Ann
#player2 b Bo
>a: HOOPT 8F PHOTO +20 20
>b: AACGHPR 8F .....GRAPH +66 66
>a: EEIIOUU H7 E.E +3 23
>a: EEIIOUU -- -3 20
>b: AACGHPR - +0 66`).value;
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
  expect(judgeTurn(lexicon, turn)).toMatchObject({ pointsMissed: 0, strengthMissed: 0 });
  const passed = judgeTurn(lexicon, { ...turn, move: { type: 'pass', seat: 1 }, leave: turn.rack });
  expect(passed.pointsMissed).toBe(66);
  expect(passed.strengthMissed).toBeCloseTo(66 + leaveValue(tileSet(), 'AC'));
});
