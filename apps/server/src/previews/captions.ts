/** The words under a link in a chat. */

import type { Scene } from '@taproom/protocol';
import { FORMAT_TITLES, gameOf, parseSavedGame } from '@taproom/rules';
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
  podium: {
    title: 'No such podium',
    description: 'The link may be cut short, or the room may no longer keep that result.',
  },
  night: { title: 'No such night', description: 'The link may be cut short, or its last game may have been undone.' },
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

function playCaption({ kind, game, names, freeSeats }: Scene): Caption {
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

function podiumCaption({ names, roomName }: Scene, podium: NonNullable<Scene['podium']>): Caption {
  const [first = [], ...runnersUp] = [1, 2, 3].map((place) =>
    names.filter((_, index) => podium.places[index] === place),
  );
  const games = list.format([...new Set(podium.games)].map((game) => findGame(game)?.title ?? game));
  const title = `${listNames(first)} ${first.length > 1 ? 'share the title' : 'is the champion'}`;
  const rest = runnersUp.flatMap((who, index) =>
    who.length > 0 ? [`${index === 0 ? 'Second' : 'Third'}: ${listNames(who)}.`] : [],
  );
  return {
    title: roomName ? `${title} at ${listNames([roomName])}` : title,
    description: [`${FORMAT_TITLES[podium.format]} of ${podium.entrants}, at ${games}.`, ...rest].join(' '),
  };
}

function nightCaption({ names, roomName }: Scene, { rows, games, resultCount }: NonNullable<Scene['night']>): Caption {
  const leaders = names.filter((_, index) => rows[index]?.place === 1 && rows[index].wins > 0);
  const title =
    leaders.length === 0
      ? 'A night of games'
      : `${listNames(leaders)} ${leaders.length > 1 ? 'shared' : 'won'} the night`;
  const titles = list.format(games.map((game) => findGame(game)?.title ?? game));
  const wins = names.map((name, index) => `${listNames([name])} ${rows[index]?.wins}`).join(', ');
  return {
    title: roomName ? `${title} at ${listNames([roomName])}` : title,
    description: `${resultCount} ${resultCount === 1 ? 'game' : 'games'} of ${titles}. Wins: ${wins}.`,
  };
}

/** A room's name, who is playing what and whether seats are free; or for a podium or a night, who won. */
export function roomCaption(scene: Scene): Caption {
  if (scene.podium) return podiumCaption(scene, scene.podium);
  if (scene.night) return nightCaption(scene, scene.night);
  const play = playCaption(scene);
  return scene.roomName ? { title: scene.roomName, description: `${play.title}. ${play.description}` } : play;
}

/** Who played what in a saved game. */
export function replayCaption(saved: string, isMoment: boolean): Caption {
  const file = parseSavedGame(saved);
  const game = file.ok && findGame(file.value.game);
  if (!file.ok || !game) return SITE_CAPTION;
  const names = listNames(file.value.players.map(({ name }) => name));
  if (game.hasShadow && file.value.players.length === 1 && !isMoment) {
    return {
      title: `Can you beat ${names} at ${game.title}?`,
      description: `Race their shadow, or watch the run. ${NO_FUSS}`,
    };
  }
  return {
    title: `Replay: ${names} at ${game.title}`,
    description: isMoment ? 'Watch the game from this moment.' : 'Watch the whole game, move by move.',
  };
}
