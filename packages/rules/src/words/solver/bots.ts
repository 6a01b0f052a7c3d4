/** Bots choose from a seat's view, as a player would. None volunteers a withheld word. */
import { itemAt } from '../../lists.ts';
import type { Random } from '../../random.ts';
import { lift } from '../board.ts';
import { scoreLine } from '../play.ts';
import type { WordsMove } from '../schemas.ts';
import { championMove } from '../simulation/champion.ts';
import { bagCount, canChallenge, canExchange, seatGoneOut, type WordsState } from '../state.ts';
import { RACK_SIZE } from '../tiles.ts';
import { unknownWords } from '../word-list.ts';
import { opposingRack, solveEndgame } from './endgame/index.ts';
import { type FoundPlay, findPlays } from './find-plays.ts';
import { bestLatePlay } from './late-play.ts';
import { bestExchange } from './leaves.ts';
import type { Lexicon } from './lexicon.ts';
import { strongestPlay } from './strongest-play.ts';

/** The bots, weakest first. */
export const BOT_LEVELS = [
  { id: 'beginner', label: 'Beginner' },
  { id: 'casual', label: 'Casual' },
  { id: 'club', label: 'Club player' },
  { id: 'expert', label: 'Expert' },
  { id: 'champion', label: 'Champion' },
] as const;

/** The level that a new bot has. */
export const DEFAULT_BOT_LEVEL = 'casual';

/** How a gentler bot plays: words up to a length, for about so many points a turn. */
interface Style {
  readonly everyday: boolean;
  readonly longest: number;
  readonly aim: number;
}

const STYLES = new Map<string, Style>([
  ['beginner', { everyday: true, longest: 5, aim: 8 }],
  ['casual', { everyday: true, longest: 8, aim: 18 }],
  ['club', { everyday: false, longest: 15, aim: 36 }],
]);

/** The points of its aim that a gentler bot gives up to play one more tile, which keeps the board open. */
const LIKING_FOR_LENGTH = 1;

function gentlePlay(
  view: WordsState,
  rack: string,
  style: Style,
  random: Random,
  lexicon: Lexicon,
): FoundPlay | undefined {
  const aim = style.aim * (0.5 + random());
  const miss = ({ score, leave }: FoundPlay): number => Math.abs(score - aim) + LIKING_FOR_LENGTH * leave.length;
  return findPlays(lexicon, view.board, rack, { polite: true, everyday: style.everyday })
    .plays.filter(({ word }) => word.length <= style.longest)
    .reduce<FoundPlay | undefined>((best, play) => (best && miss(best) <= miss(play) ? best : play), undefined);
}

/** A late game is played out only if the scores are within this many points. */
const CLOSE_GAME = 80;

/** How long a bot gives an endgame. The rules have no clock, so it counts the solver's pauses, about one a millisecond. */
const ENDGAME_POLLS = { expert: 400, champion: 1000 };

function endgameMove(
  lexicon: Lexicon,
  board: string,
  rack: string,
  opponent: string,
  mostPolls: number,
  isTimeUp = () => false,
): WordsMove {
  let polls = 0;
  const stop = (): boolean => ++polls > mostPolls || isTimeUp();
  const { line } = solveEndgame(lexicon, board, rack, opponent, { polite: true, stop });
  const turn = itemAt(line, 0);
  return 'pass' in turn ? { type: 'pass' } : { type: 'play', at: turn.at, word: turn.word };
}

function expertPlay(view: WordsState, seat: number, random: Random, lexicon: Lexicon): FoundPlay | undefined {
  const { board, players } = view;
  const bag = bagCount(view);
  const { rack, score } = itemAt(players, seat);
  if (players.length === 2) {
    const lead = score - itemAt(players, 1 - seat).score;
    if (bag > 0 && bag <= RACK_SIZE && Math.abs(lead) <= CLOSE_GAME)
      return bestLatePlay(lexicon, board, rack, lead, random);
  }
  return strongestPlay(lexicon, board, rack, { polite: true, bag });
}

function openPlayIsPhony({ board, openPlay, allowed }: WordsState, lexicon: Lexicon): boolean {
  const placements = openPlay?.placements ?? [];
  const play = scoreLine(lexicon.set, lift(board, placements), placements);
  return play.ok && unknownWords(play.value.words, lexicon, allowed).length > 0;
}

/** A bot's move when its seat is on turn. */
export function chooseMove(
  view: WordsState,
  seat: number,
  level: string,
  random: Random,
  lexicon: Lexicon,
  isTimeUp?: () => boolean,
): WordsMove {
  if (canChallenge(view, seat) && openPlayIsPhony(view, lexicon)) return { type: 'challenge' };
  if (seatGoneOut(view) !== null) return { type: 'pass' };

  const { rack } = itemAt(view.players, seat);
  const style = STYLES.get(level);
  const opponent = !style && view.players.length === 2 && opposingRack(lexicon.set, view.board, rack);
  const polls = ENDGAME_POLLS[level === 'champion' ? level : 'expert'];
  if (opponent) return endgameMove(lexicon, view.board, rack, opponent, polls, isTimeUp);
  if (level === 'champion') return championMove(view, seat, random, lexicon, isTimeUp);
  const play = style ? gentlePlay(view, rack, style, random, lexicon) : expertPlay(view, seat, random, lexicon);
  if (canExchange(view) && !(play && style)) {
    const { tiles, strength } = bestExchange(lexicon.set, rack);
    // A run of scoreless turns ends the game, so a bot that can play doesn't add to a long one.
    const canWait = view.scoreless < 2 * view.players.length;
    if (!play || (canWait && strength > play.strength)) return { type: 'exchange', tiles };
  }
  return play ? { type: 'play', at: play.at, word: play.word } : { type: 'pass' };
}
