/** A position as the part of a link after `#`. People keep these links, so the format must stay readable. */
import { accept, type Result, refuse } from '@taproom/rules';
import { EMPTY, EMPTY_BOARD, readRack, SIZE } from '@taproom/rules/words';

/** What the helper is looking at. */
export interface HelperPosition {
  readonly board: string;
  readonly rack: string;
  /** The rack was dealt, and so refills after each play. */
  readonly dealt: boolean;
}

/** No tiles anywhere. */
export const FRESH: HelperPosition = { board: EMPTY_BOARD, rack: '', dealt: false };

/** The board row by row, with each run of empty squares as its length: `board=110PHOTO110&rack=AB_`. */
export function toFragment({ board, rack, dealt }: HelperPosition): string {
  const fields = new URLSearchParams();
  if (board !== EMPTY_BOARD)
    fields.set(
      'board',
      board.replace(/\.+/g, (run) => String(run.length)),
    );
  if (rack) fields.set('rack', rack.replaceAll('?', '_'));
  if (dealt) fields.set('dealt', '1');
  return fields.toString();
}

/** The position in a link. */
export function fromFragment(fragment: string): Result<HelperPosition> {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  const board = fields.get('board')?.replace(/\d{1,3}/g, (run) => EMPTY.repeat(Number(run))) ?? EMPTY_BOARD;
  if (board.length !== SIZE * SIZE || /[^a-zA-Z.]/.test(board)) {
    return refuse('invalid', 'The board in this link is damaged or cut short.');
  }
  const rack = readRack(fields.get('rack') ?? '');
  return rack.ok ? accept({ board, rack: rack.value, dealt: fields.has('dealt') }) : rack;
}
