import type { MoveNote } from '../game.ts';
import { spell } from './digraphs.ts';
import type { SheetLine, WordsState } from './state.ts';

const PASSES = { timeout: 'ran out of time', challenge: 'lost a turn for a failed challenge' } as const;

/** What a line's player did, without their name; null for a line that is not a turn or the loss of one. */
export function describeTurn(line: SheetLine): string | null {
  switch (line.type) {
    case 'play':
      return `played ${spell(line.word.toUpperCase())} for ${line.points}`;
    case 'exchange':
      return `exchanged ${line.count} ${line.count === 1 ? 'tile' : 'tiles'}`;
    case 'pass':
      return line.cause ? PASSES[line.cause] : 'passed';
    case 'withdraw':
      return `took back ${spell(line.words.join(', ')) || 'the play'}`;
    case 'resign':
      return 'resigned';
    default:
      return null;
  }
}

/** The last few turns. */
export function latestMoves({ sheet }: WordsState, limit: number): MoveNote[] {
  return sheet
    .flatMap((line, index) => {
      const text = describeTurn(line);
      return text ? [{ number: index + 1, seat: line.seat, text, byStandIn: line.standIn === true }] : [];
    })
    .slice(-limit);
}
