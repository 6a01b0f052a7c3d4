/** The menu of `taproom darts`. */
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { accept, parseSavedGame, type Random, type Result, readRecord, refuse } from '@taproom/rules';
import { oneLine, orThrow, readTextFile } from '../terminal.ts';
import { replay } from './narration.ts';
import { playNewGame } from './new-game.ts';
import { EndOfInput, Prompts } from './prompts.ts';
import { VOICES, type Voice } from './voices.ts';

const MENU = [
  'New game',
  'Replay the last game',
  'Save the game just played',
  'Replay the last saved game',
  'Quit',
] as const;

type Choice = (typeof MENU)[number];

function readChoice(answer: string): Result<Choice> {
  const named = MENU.filter((item) => answer !== '' && item.toLowerCase().startsWith(answer.toLowerCase()));
  const choice = MENU[Number(answer) - 1] ?? (named.length === 1 ? named[0] : undefined);
  return choice ? accept(choice) : refuse('invalid', `Type a number from 1 to ${MENU.length}.`);
}

function replayText(text: string): Promise<void> {
  const file = orThrow(parseSavedGame(text));
  const voice = VOICES.find(({ rules }) => rules.id === file.game);
  if (!voice) throw new Error('That saved game is not a game of darts.');
  return replay(voice, orThrow(readRecord(file, voice.rules)));
}

/** Names sort by the time of saving. */
async function save(folder: string, text: string): Promise<void> {
  const path = join(folder, `taproom-darts-${new Date().toISOString().replace(/[:.]/g, '-')}.json`);
  await mkdir(folder, { recursive: true });
  await writeFile(path, text);
  console.log(`Saved to ${path}`);
}

async function replayLastSaved(folder: string): Promise<void> {
  const names = await readdir(folder).catch(() => []);
  const last = names
    .filter((name) => /^taproom-darts-.*\.json$/.test(name))
    .sort()
    .at(-1);
  if (!last) return console.log('No game has been saved yet.');
  return replayText(await readTextFile(join(folder, last)));
}

/** Runs the menu until the player quits or the input ends. New games are the voice's, and are saved in `folder`. */
export async function runConsole(voice: Voice, folder: string, random: Random): Promise<void> {
  const prompts = new Prompts();
  let lastGame: string | null = null;
  for (;;) {
    console.log(`\n${MENU.map((item, index) => `${index + 1}. ${item}`).join('\n')}`);
    try {
      const choice = await prompts.ask('Choose:', readChoice);
      if (choice === 'Quit') break;
      if (choice === 'New game') lastGame = await playNewGame(voice, prompts, random);
      else if (choice === 'Replay the last saved game') await replayLastSaved(folder);
      else if (lastGame === null) console.log('No game has been played yet.');
      else await (choice === 'Replay the last game' ? replayText(lastGame) : save(folder, lastGame));
    } catch (error) {
      if (error instanceof EndOfInput) break;
      // A full disk or a damaged file must not cost the game that is still in memory.
      console.log(oneLine((error as Error).message));
    }
  }
  prompts.close();
}
