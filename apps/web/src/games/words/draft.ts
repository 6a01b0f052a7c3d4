/** A player's tiles as they have arranged them, on the rack and tried on the board. Nothing here reaches the server. */
import { type Random, randomIndex } from '@taproom/rules';
import {
  asRackTiles,
  BLANK,
  CENTRE,
  crosswise,
  type Direction,
  isOccupied,
  type Placement,
  place,
  type Start,
  stepFrom,
} from '@taproom/rules/words';

/** One tile. While it is on the board it keeps its slot, so the rest of the rack stays still. */
export interface DraftTile {
  readonly id: number;
  readonly tile: string;
  /** A blank's letter is `?` until it has been chosen. */
  readonly placed: Placement | null;
}

/** The rack in the player's order, and where the next tile goes. */
export interface Draft {
  readonly tiles: readonly DraftTile[];
  readonly cursor: Start | null;
  /** The id of the tile that has been tapped and waits for a square. */
  readonly selected: number | null;
}

/** A draft with every tile on the rack. */
export function newDraft(rack: string): Draft {
  return { tiles: [...rack].map((tile, id) => ({ id, tile, placed: null })), cursor: null, selected: null };
}

/** The tiles that are on the board. */
export function placementsOf({ tiles }: Draft): Placement[] {
  return tiles.flatMap(({ placed }) => placed ?? []);
}

/** The draft's tile on a square. */
export function tileOn({ tiles }: Draft, square: number | null): DraftTile | undefined {
  return tiles.find(({ placed }) => placed?.square === square);
}

function withPlacement(draft: Draft, id: number, placed: Placement | null): Draft {
  return { ...draft, selected: null, tiles: draft.tiles.map((tile) => (tile.id === id ? { ...tile, placed } : tile)) };
}

/** Brings every tile back to the rack. */
export function recallAll({ tiles }: Draft): Draft {
  return { tiles: tiles.map((tile) => ({ ...tile, placed: null })), cursor: null, selected: null };
}

/** Brings one tile back to the rack. */
export function takeBack(draft: Draft, id: number): Draft {
  return withPlacement(draft, id, null);
}

/** Follows the game: kept tiles keep their order, drawn ones join the end, and a draft that was covered comes back. */
export function syncDraft(draft: Draft, rack: string, board: string): Draft {
  const isPlayed = ({ placed }: DraftTile): number => Number(!!placed && board[placed.square] === placed.letter);
  let drawn = rack;
  const kept = new Set<DraftTile>();
  for (const each of draft.tiles.toSorted((a, b) => isPlayed(a) - isPlayed(b))) {
    if (drawn.includes(each.tile)) kept.add(each);
    drawn = drawn.replace(each.tile, '');
  }
  const firstId = Math.max(-1, ...draft.tiles.map(({ id }) => id)) + 1;
  const fresh = [...drawn].map((tile, index) => ({ id: firstId + index, tile, placed: null }));
  const next = { ...draft, tiles: [...draft.tiles.filter((tile) => kept.has(tile)), ...fresh] };
  const isCovered = placementsOf(draft).some(({ square }) => isOccupied(board, square));
  return isCovered || kept.size < draft.tiles.length ? recallAll(next) : next;
}

/** Puts a tile on a free square. A tile of the draft that is already there changes places with it. */
export function putTile(draft: Draft, id: number, square: number): Draft {
  const moving = draft.tiles.find((tile) => tile.id === id);
  if (!moving) return draft;
  const other = tileOn(draft, square);
  const from = moving.placed;
  const cleared = other?.placed
    ? withPlacement(draft, other.id, from && { square: from.square, letter: other.placed.letter })
    : draft;
  return { ...withPlacement(cleared, id, { square, letter: from?.letter ?? moving.tile }), cursor: null };
}

/** The blank that is on the board and waits for its letter. */
export function unnamedBlank({ tiles }: Draft): DraftTile | undefined {
  return tiles.find(({ placed }) => placed?.letter === BLANK);
}

/** Gives that blank its letter. */
export function nameBlank(draft: Draft, letter: string): Draft {
  const blank = unnamedBlank(draft);
  return blank?.placed ? withPlacement(draft, blank.id, { ...blank.placed, letter: letter.toLowerCase() }) : draft;
}

/** Moves a tile to a slot of the rack. */
export function reorder(draft: Draft, id: number, slot: number): Draft {
  const moving = draft.tiles.filter((tile) => tile.id === id);
  return { ...draft, tiles: draft.tiles.filter((tile) => tile.id !== id).toSpliced(Math.max(0, slot), 0, ...moving) };
}

/** Puts the rack in a random order. */
export function shuffle(draft: Draft, random: Random): Draft {
  const left = [...draft.tiles];
  return { ...draft, tiles: draft.tiles.flatMap(() => left.splice(randomIndex(left.length, random), 1)) };
}

/** The first square from here on, forward or back, that `board` has no tile on. */
function firstFree(board: string, from: number | null, direction: Direction, step: 1 | -1): number | null {
  if (from === null || !isOccupied(board, from)) return from;
  return firstFree(board, stepFrom(from, direction, step), direction, step);
}

/** Puts a tile at the cursor, which moves on to the next free square. */
function putAtCursor(draft: Draft, board: string, id: number, letter: string): Draft {
  const { square: from, direction } = draft.cursor ?? { square: CENTRE, direction: 'across' };
  const square = firstFree(place(board, placementsOf(draft)), from, direction, 1);
  if (square === null) return draft;
  const next = withPlacement(draft, id, { square, letter });
  const after = firstFree(place(board, placementsOf(next)), square, direction, 1);
  return { ...next, cursor: { square: after ?? square, direction } };
}

/** The cursor stops on a tile that is already played, so that its letter can be typed or left out alike. */
function stopOnPlayedTile(draft: Draft, board: string, id: number): Draft {
  const square = draft.tiles.find((tile) => tile.id === id)?.placed?.square;
  if (square === undefined || !draft.cursor) return draft;
  const next = stepFrom(square, draft.cursor.direction, 1);
  return isOccupied(board, next) ? { ...draft, cursor: { ...draft.cursor, square: next } } : draft;
}

/** Types a letter at the cursor: through the same letter on the board, or with a blank if the rack lacks it or `asBlank`. */
export function typeLetter(draft: Draft, board: string, letter: string, asBlank = false): Draft {
  const { cursor } = draft;
  if (cursor && board.charAt(cursor.square).toUpperCase() === letter.toUpperCase())
    return moveCursor(draft, cursor.direction, 1);
  const onRack = (wanted: string): DraftTile | undefined =>
    draft.tiles.find(({ tile, placed }) => tile === wanted && !placed);
  const [real, blank] = [onRack(letter.toUpperCase()), onRack(BLANK)];
  const chosen = asBlank ? (blank ?? real) : (real ?? blank);
  if (!chosen || (!cursor && isOccupied(board, CENTRE))) return draft;
  const next = putAtCursor(draft, board, chosen.id, chosen === blank ? letter.toLowerCase() : chosen.tile);
  return stopOnPlayedTile(next, board, chosen.id);
}

/** Takes back the tile at the cursor or, past any tiles already played, the one before it. */
export function backspace(draft: Draft, board: string): Draft {
  if (!draft.cursor) return draft;
  const { square: at, direction } = draft.cursor;
  const square = tileOn(draft, at) ? at : firstFree(board, stepFrom(at, direction, -1), direction, -1);
  if (square === null) return draft;
  const tile = tileOn(draft, square);
  return { ...(tile ? takeBack(draft, tile.id) : draft), cursor: { square, direction } };
}

/** Moves the cursor one square, or brings it out at the centre. */
export function moveCursor(draft: Draft, way: Direction, step: 1 | -1): Draft {
  const { cursor } = draft;
  if (!cursor) return { ...draft, cursor: { square: CENTRE, direction: 'across' } };
  return { ...draft, cursor: { ...cursor, square: stepFrom(cursor.square, way, step) ?? cursor.square } };
}

/** Turns the cursor between across and down. */
export function turnCursor(draft: Draft): Draft {
  return { ...draft, cursor: draft.cursor && { ...draft.cursor, direction: crosswise(draft.cursor.direction) } };
}

/** A tap on a rack tile: it goes to the cursor, or else waits for a square. A tap on its empty slot brings it back. */
export function tapTile(draft: Draft, board: string, { id, tile, placed }: DraftTile): Draft {
  if (placed) return takeBack(draft, id);
  if (draft.cursor) return putAtCursor(draft, board, id, tile);
  return { ...draft, selected: draft.selected === id ? null : id };
}

/** A tap on a square: it takes the waiting tile, gives its own back, or sets the cursor across, down, then away. */
export function tapSquare(draft: Draft, board: string, square: number): Draft {
  if (draft.selected !== null) return isOccupied(board, square) ? draft : putTile(draft, draft.selected, square);
  const { cursor } = draft;
  const tile = tileOn(draft, square);
  if (tile) return { ...takeBack(draft, tile.id), cursor: cursor && { ...cursor, square } };
  if (cursor?.square !== square) return { ...draft, cursor: { square, direction: 'across' } };
  return cursor.direction === 'across' ? turnCursor(draft) : { ...draft, cursor: null };
}

/** Lays out a whole play in place of the draft. */
export function layOut(draft: Draft, placements: readonly Placement[]): Draft {
  return placements.reduce((next, placement) => {
    const chosen = next.tiles.find(({ tile, placed }) => !placed && tile === asRackTiles(placement.letter));
    return chosen ? withPlacement(next, chosen.id, placement) : next;
  }, recallAll(draft));
}
