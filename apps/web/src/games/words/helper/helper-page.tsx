import {
  appraise,
  BLANK,
  type CgpGame,
  drawTiles,
  EMPTY,
  EMPTY_BOARD,
  languageOfPosition,
  layWord,
  missingList,
  type Placement,
  place,
  positionWarnings,
  RACK_SIZE,
  readPlay,
  readPosition,
  type TileSet,
  tileSet,
  tilesOf,
  unseenTiles,
  type WrittenPlay,
  withoutTiles,
  writeCgp,
} from '@taproom/rules/words';
import { type MouseEvent, type ReactNode, useState } from 'react';
import { useTitle } from '../../../ui/page.tsx';
import { toast } from '../../../ui/toasts.tsx';
import { samePlay } from '../solver/play-row.tsx';
import { TileSetContext } from '../tile-set-context.ts';
import { languagesOnOffer, useLanguages } from '../use-languages.ts';
import { useLexicon } from '../use-lexicon.ts';
import { EndgameLine, playsOf } from './endgame-line.tsx';
import { FoundPlays } from './found-plays.tsx';
import type { HelperPosition } from './fragment.ts';
import { GridEditor } from './grid-editor.tsx';
import styles from './helper.module.css';
import { HelperBar } from './helper-bar.tsx';
import { LanguageField } from './language-field.tsx';
import { RackField } from './rack-field.tsx';
import { useEndgame } from './use-endgame.ts';
import { usePosition } from './use-position.ts';
import { type Order, useSolution } from './use-solution.ts';
import { WordEntry } from './word-entry.tsx';

/** What the last text that was loaded held. */
interface Loaded {
  readonly board: string;
  readonly warnings: readonly string[];
  readonly game?: CgpGame;
}

function refill(set: TileSet, board: string, rack: string): string {
  return rack + drawTiles(unseenTiles(set, board, rack), RACK_SIZE - rack.length, Math.random);
}

/** The position in another language. A board or a rack that has tiles of the old one is cleared. */
function inSet(set: TileSet, { board, rack }: HelperPosition): Partial<HelperPosition> {
  return {
    language: set.language,
    board: set.strayIn(board, EMPTY) ? EMPTY_BOARD : board,
    rack: set.strayIn(rack, BLANK) ? '' : rack,
  };
}

function newTiles(board: string, plays: readonly WrittenPlay[]): readonly Placement[] {
  const placements: Placement[] = [];
  for (const play of plays) {
    const laid = layWord(place(board, placements), play);
    if (laid.ok) placements.push(...laid.value);
  }
  return placements;
}

function focusedField(): HTMLElement | null {
  return document.querySelector('input.input:focus');
}

/** On a phone the board slides over the panel once no field has the focus, so a press must not take it until it clicks. */
function holdFocus(event: MouseEvent): void {
  if (focusedField() && (event.target as Element).closest('button, label')) event.preventDefault();
}

/** Closes a phone's keyboard after any button but Add, which keeps it open for the next word. */
function releaseFocus(event: MouseEvent): void {
  if ((event.target as Element).closest('button[type=button]')) focusedField()?.blur();
}

/** Scores words and finds the best plays on any board, with no room. */
export default function HelperPage(): ReactNode {
  useTitle('Words helper');
  const control = usePosition();
  const { position, change } = control;
  const { language, board, rack, dealt } = position;
  const set = tileSet(language);
  const lexicon = useLexicon(language);
  const available = useLanguages();
  const isListMissing = available?.includes(language) === false;
  const [text, setText] = useState('');
  const [order, setOrder] = useState<Order>('score');
  const [picked, setPicked] = useState<WrittenPlay | null>(null);
  const [loaded, setLoaded] = useState<Loaded | null>(null);
  const solving = useSolution(language, board, rack, order);
  const ending = useEndgame(language, board, rack);

  const typed = readPlay(set, text);
  const appraisal = typed.ok ? appraise(set, board, typed.value) : typed;
  const plays = rack && solving.status === 'done' ? (solving.solution?.plays ?? []) : [];
  const line = playsOf(ending?.endgame);
  const chosen = line.find((turn) => turn === picked) ?? plays.find((found) => samePlay(found, picked));
  const opening = line.find((turn) => turn === ending?.endgame?.line[0]);
  const previewed = chosen ?? (appraisal.ok ? appraisal.value : (opening ?? plays[0]));
  // A turn of an endgame's line is shown with those that lead up to it.
  const leadUp = previewed && line.includes(previewed) ? line.slice(0, line.indexOf(previewed)) : [];
  const isOnRack = appraisal.ok && withoutTiles(tilesOf(appraisal.value.placements), rack) === '';
  const warnings = [
    ...(isListMissing ? [missingList(language)] : []),
    ...(loaded?.board === board ? loaded.warnings : []),
    ...(lexicon ? positionWarnings(set, board, rack, lexicon) : []),
  ];

  // The scores, the other racks and the word list's name hold only for the position that they came with.
  const game = loaded?.board === board && loaded.game?.racks[0] === rack ? loaded.game : { racks: [rack] };

  const load = (source: string, start: string): string | null => {
    const loadedSet = tileSet(languageOfPosition(source) ?? language);
    const read = readPosition(loadedSet, source, start);
    if (!read.ok) return read.error.message;
    const given = read.value.game && { rack: read.value.game.racks[0], dealt: false };
    change({ ...inSet(loadedSet, position), board: read.value.board, ...given });
    setLoaded(read.value);
    setText('');
    return null;
  };
  const enter = (source: string): string | null => {
    // A single play's faults need no line number.
    const laid = typed.ok ? layWord(board, typed.value) : typed;
    return source === text && !laid.ok ? laid.error.message : load(source, board);
  };
  const paste = (source: string): void => {
    const fault = load(source, board);
    if (fault) toast(fault, 'refusal');
  };
  const play = (written: WrittenPlay): void => {
    const placements = newTiles(board, [written]);
    const [after, leave] = [place(board, placements), withoutTiles(rack, tilesOf(placements))];
    change({ board: after, rack: dealt ? refill(set, after, leave) : leave });
    setPicked(null);
    setText('');
  };
  const type = (next: string): void => {
    setText(next);
    setPicked(null);
  };

  return (
    <TileSetContext value={set}>
      <div className={styles.page}>
        <HelperBar control={control} cgp={writeCgp(set, board, game)} onLoad={(source) => load(source, EMPTY_BOARD)} />
        <main className={styles.main}>
          <div className={styles.table}>
            <GridEditor
              board={board}
              preview={newTiles(board, previewed ? [...leadUp, previewed] : [])}
              onChange={(next, run) => change({ board: next }, run)}
              onPaste={paste}
            />
          </div>
          <div className={styles.panel} onMouseDownCapture={holdFocus} onClickCapture={releaseFocus}>
            <h1>Words helper</h1>
            <WordEntry
              text={text}
              appraisal={appraisal}
              list={lexicon}
              onText={type}
              onEnter={enter}
              onPlay={isOnRack ? () => play(appraisal.value) : null}
            >
              <LanguageField
                language={language}
                offered={languagesOnOffer(available, language)}
                onChange={(next) => change(inSet(tileSet(next), position))}
              />
            </WordEntry>
            <RackField
              rack={rack}
              dealt={dealt}
              onChange={(next) => change({ rack: next, dealt: false }, 'rack')}
              onDeal={() => change({ rack: refill(set, board, ''), dealt: true })}
            />
            {warnings.length > 0 && (
              <ul className={styles.warnings} aria-label="Warnings">
                {[...new Set(warnings)].map((warning) => (
                  <li key={warning}>{warning}</li>
                ))}
              </ul>
            )}
            {ending && !isListMissing && (
              <EndgameLine solving={ending} previewed={previewed} onPreview={setPicked} onPlay={play} />
            )}
            {rack && !isListMissing && (
              <FoundPlays
                solving={solving}
                order={order}
                previewed={previewed}
                onOrder={setOrder}
                onPreview={setPicked}
                onPlay={play}
              />
            )}
            {!rack && <p className={styles.empty}>Type your tiles, or have some dealt, to see every play.</p>}
          </div>
        </main>
      </div>
    </TileSetContext>
  );
}
