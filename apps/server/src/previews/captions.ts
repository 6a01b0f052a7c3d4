/** The words under a link in a chat. */

import type { Scene } from '@taproom/protocol';
import { gameOf, parseSavedGame } from '@taproom/rules';
import { findGame, GAMES } from '@taproom/rules/catalog';

/** A page's title and description, as plain text. */
export interface Caption {
  readonly title: string;
  readonly description: string;
}

const list = new Intl.ListFormat('en-GB');
const NO_FUSS = 'No account, nothing to install.';

/** The caption for a page that is about no room or saved game. */
export const SITE_CAPTION: Caption = {
  title: 'Taproom',
  description: `Tap a link and play ${list.format(GAMES.map(({ title }) => title))} with your friends. ${NO_FUSS}`,
};

/** The captions for links that lead nowhere. */
export const MISSING = {
  room: {
    title: 'No such room',
    description: 'The link may be mistyped, or the room may have expired. Ask for a new link, or open your own room.',
  },
  game: {
    title: 'No such saved game',
    description: 'The link may be cut short, or the game may have been deleted. Ask for the link again.',
  },
  page: { title: 'No such page', description: 'Check the link, or open a room from the home page.' },
} as const satisfies Record<string, Caption>;

/** Names with right-to-left letters are isolated, so that they can't reorder the sentence. */
function listNames(names: readonly string[]): string {
  const leftToRight = /^[\p{ASCII}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]*$/u;
  return list.format(names.map((name) => (leftToRight.test(name) ? name : `\u2068${name}\u2069`)));
}

function seatsLine(free: number): string {
  return free === 0 ? 'No seats free: tap to watch.' : `${free} ${free === 1 ? 'seat' : 'seats'} free: tap to join.`;
}

/** Who is playing what in a room, and whether seats are free. */
export function roomCaption({ kind, game, names, freeSeats }: Scene): Caption {
  if (game === null) return SITE_CAPTION;
  const { title } = gameOf({ game }, findGame);
  if (kind === 'locked') return { title: `A private game of ${title}`, description: 'The host has locked this room.' };
  const description = `${seatsLine(freeSeats)} ${NO_FUSS}`;
  if (names.length === 0) return { title: `Come and play ${title}`, description };
  const who = listNames(names);
  const are = names.length === 1 ? 'is' : 'are';
  if (kind === 'finished') return { title: `${who} played ${title}`, description };
  return { title: `${who} ${are} ${kind === 'lobby' ? 'about to play' : 'playing'} ${title}`, description };
}

/** Who played what in a saved game. */
export function replayCaption(saved: string, isMoment: boolean): Caption {
  const file = parseSavedGame(saved);
  const game = file.ok && findGame(file.value.game);
  if (!file.ok || !game) return SITE_CAPTION;
  return {
    title: `Replay: ${listNames(file.value.players.map(({ name }) => name))} at ${game.title}`,
    description: isMoment ? 'Watch the game from this moment.' : 'Watch the whole game, move by move.',
  };
}
