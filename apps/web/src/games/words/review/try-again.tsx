import {
  type PastTurn,
  type ScoredPlay,
  scorePlay,
  spell,
  tilesOf,
  unknownWords,
  type Verdict,
  withoutTiles,
} from '@taproom/rules/words';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../../../ui/dialog.tsx';
import { nameBlank, newDraft, placementsOf, takeBack, unnamedBlank } from '../draft.ts';
import { BlankPicker } from '../pickers.tsx';
import { Playfield } from '../playfield.tsx';
import { Rack } from '../rack.tsx';
import { weigh } from '../solver/solve.ts';
import table from '../table.module.css';
import { useTileSet } from '../tile-set-context.ts';
import { RecallOrShuffle } from '../tools.tsx';
import { useDrag } from '../use-drag.ts';
import { useKeys } from '../use-keys.ts';
import { useLexicon } from '../use-lexicon.ts';
import type { Hand } from '../use-turn.ts';
import styles from './review.module.css';
import { describeMove, describeTry } from './wording.ts';

interface TryAgainProps {
  readonly turn: PastTurn;
  readonly verdict: Verdict;
  onReveal(): void;
  onClose(): void;
}

function faultOf({ play, unknown }: Hand): string | undefined {
  if (play && !play.ok) return spell(play.error.message);
  return unknown?.length ? `Not in the word list: ${unknown.map(spell).join(', ')}.` : undefined;
}

/** A past turn's board and rack to play on, as in a game. Each try is weighed against the best move, which stays hidden. */
export function TryAgain({ turn, verdict, onReveal, onClose }: TryAgainProps): ReactNode {
  const { board, rack } = turn;
  const set = useTileSet();
  const lexicon = useLexicon(set.language);
  const [draft, edit] = useState(() => newDraft(rack));
  const [answers, setAnswers] = useState<Readonly<Record<string, { isBest?: boolean; text: string }>>>({});

  const placements = placementsOf(draft);
  const blank = unnamedBlank(draft);
  const play = placements.length > 0 && !blank ? scorePlay(set, board, placements, draft.cursor?.direction) : null;
  const unknown = play?.ok && lexicon ? unknownWords(play.value.words, lexicon, []) : null;
  const tried = JSON.stringify(placements);
  const check = ({ at, word, score }: ScoredPlay): void => {
    const say = (answer: { text: string }): void => setAnswers((before) => ({ ...before, [tried]: answer }));
    say({ text: 'Weighing it…' });
    weigh(set.language, turn, {
      move: { type: 'play', at, word },
      score,
      leave: withoutTiles(rack, tilesOf(placements)),
    }).then(
      (worth) => say(describeTry(worth, verdict)),
      () => say({ text: "That couldn't be weighed. Check your connection." }),
    );
  };
  const submit = play?.ok && unknown?.length === 0 ? () => check(play.value) : null;
  const hand: Hand = { rack, draft, edit, placements, play, unknown, submit };
  const drag = useDrag(hand, board);
  useKeys(set, hand, board, drag.boardRef);
  const answer = answers[tried];
  const aim = verdict.missedBingo ? 'There is a bingo here.' : 'Find something better.';

  return (
    <Dialog title="Try again" onClose={onClose}>
      <div className={styles.attempt}>
        <Playfield board={board} marked={undefined} turn={hand} drag={drag} />
        <p role="status" data-best={answer?.isBest}>
          {answer?.text ?? faultOf(hand) ?? `In the game: ${describeMove(turn)}. ${aim}`}
        </p>
        <Rack turn={hand} drag={drag} board={board} />
        <div className={table.moves}>
          <RecallOrShuffle turn={hand} />
          <button type="button" className="button" onClick={onReveal}>
            Show the best
          </button>
          <button type="button" className="button primary" disabled={!submit} onClick={() => submit?.()}>
            Check
          </button>
        </div>
      </div>
      {blank && (
        <BlankPicker
          onPick={(letter) => edit((now) => nameBlank(now, letter))}
          onClose={() => edit((now) => takeBack(now, blank.id))}
        />
      )}
    </Dialog>
  );
}
