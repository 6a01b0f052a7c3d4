/** A position as the part of a link after `#`. People keep these links, so the format must stay readable. */
import { accept, type Result, refuse } from '@taproom/rules';
import {
  EMPTY,
  EMPTY_BOARD,
  fromBrackets,
  isLanguage,
  type Language,
  readRack,
  SIZE,
  tileSet,
  toBrackets,
  unknownLanguage,
} from '@taproom/rules/words';

/** What the helper is looking at. */
export interface HelperPosition {
  readonly language: Language;
  readonly board: string;
  readonly rack: string;
  /** The rack was dealt, and so refills after each play. */
  readonly dealt: boolean;
}

/** No tiles anywhere. */
export const FRESH: HelperPosition = { language: 'en', board: EMPTY_BOARD, rack: '', dealt: false };

/** The board row by row, with each run of empty squares as its length: `board=110PHOTO110&rack=AB_`. */
export function toFragment({ language, board, rack, dealt }: HelperPosition): string {
  const fields = new URLSearchParams();
  if (language !== 'en') fields.set('language', language);
  if (board !== EMPTY_BOARD)
    fields.set(
      'board',
      toBrackets(board).replace(/\.+/g, (run) => String(run.length)),
    );
  if (rack) fields.set('rack', toBrackets(rack).replaceAll('?', '_'));
  if (dealt) fields.set('dealt', '1');
  return fields.toString();
}

/** The position in a link. */
export function fromFragment(fragment: string): Result<HelperPosition> {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  const language = fields.get('language') ?? 'en';
  if (!isLanguage(language)) return refuse('invalid', unknownLanguage(language));
  const set = tileSet(language);
  const written = fields.get('board')?.replace(/\d{1,3}/g, (run) => EMPTY.repeat(Number(run))) ?? EMPTY_BOARD;
  const board = fromBrackets(written);
  if (board.length !== SIZE * SIZE || /[^\p{L}.]/u.test(board)) {
    return refuse('invalid', 'The board in this link is damaged or cut short.');
  }
  const stray = set.strayIn(board, EMPTY);
  if (stray) return refuse('invalid', set.lacks(stray));
  const rack = readRack(set, fields.get('rack') ?? '');
  return rack.ok ? accept({ language, board, rack: rack.value, dealt: fields.has('dealt') }) : rack;
}
