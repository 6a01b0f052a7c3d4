/** One game of 501 at the terminal, on the rooms' own rules. */
import { randomUUID } from 'node:crypto';
import {
  accept,
  type Context,
  check,
  distinctName,
  itemAt,
  nameSchema,
  type Random,
  type RecordedPlayer,
  type Result,
  refuse,
  setUp,
  writeSavedGame,
} from '@taproom/rules';
import {
  bedLabel,
  checkoutFor,
  coach,
  type DartsEvent,
  type DartsState,
  darts,
  dartsInHand,
  seatOnTurn,
  shotInWords,
} from '@taproom/rules/darts';
import { orThrow } from '../terminal.ts';
import { narrate, pauseForReader } from './narration.ts';
import type { Prompts } from './prompts.ts';

function readCount(answer: string): Result<number> {
  const count = Number(answer);
  const isAllowed = Number.isInteger(count) && count >= 1 && count <= darts.maxSeats;
  return isAllowed ? accept(count) : refuse('invalid', `Type a number from 1 to ${darts.maxSeats}.`);
}

function readYesOrNo(answer: string): Result<boolean> {
  if (/^y(es)?$/i.test(answer)) return accept(true);
  return /^(no?)?$/i.test(answer) ? accept(false) : refuse('invalid', 'Type y or n.');
}

async function askPlayers(prompts: Prompts): Promise<RecordedPlayer[]> {
  const count = await prompts.ask(`How many players (1 to ${darts.maxSeats})?`, readCount);
  const players: RecordedPlayer[] = [];
  for (let number = 1; number <= count; number++) {
    const typed = await prompts.ask(`Name of player ${number}?`, (answer) =>
      check(nameSchema, answer || `Player ${number}`, 'name'),
    );
    const name = distinctName(
      typed,
      players.map((player) => player.name),
    );
    const isBot = await prompts.ask(`Is ${name} a bot (y/N)?`, readYesOrNo);
    players.push({
      name,
      bot: isBot ? darts.defaultBotLevel : null,
      options: orThrow(check(darts.seatOptionsSchema, {}, 'options')),
    });
  }
  return players;
}

function asksCoach(answer: string): boolean {
  return /^(\?|coach)$/i.test(answer);
}

function adviceFor(state: DartsState, seat: number): string {
  return `The coach says: ${state.visit ? shotInWords(coach(state, seat).shot) : 'Aim at the bull.'}`;
}

function question(state: DartsState, seat: number, name: string): string {
  if (state.phase === 'bull-off') return `${name}, your target for nearest the bull?`;
  const { remaining } = itemAt(state.players, seat);
  const inHand = dartsInHand(state, seat);
  const route = checkoutFor(state, seat)?.map(bedLabel).join(' ');
  return `${name}, ${remaining} left${route ? ` (${route})` : ''}, ${inHand} in hand. Target?`;
}

/** Asks who is playing, plays to the end, and gives the text of the saved game. */
export async function playNewGame(prompts: Prompts, random: Random): Promise<string> {
  const players = await askPlayers(prompts);
  const names = players.map(({ name }) => name);
  const options = orThrow(check(darts.optionsSchema, {}, 'options'));
  const started = { id: randomUUID(), game: darts.id, rules: darts.version, options, players, time: Date.now() };
  const automated = players.map(({ bot }) => bot !== null);
  const context: Context = {
    now: 0,
    random,
    automated,
    attended: automated.map((isBot) => !isBot),
    resources: undefined,
  };
  const events: DartsEvent[] = [];
  let state = setUp(darts, options, players) as DartsState;

  function take(decided: readonly DartsEvent[]): void {
    for (const event of decided) state = narrate(state, event, names);
    events.push(...decided);
  }

  console.log(
    '\n501, double out. Type a target such as T20, 20 D, 19, inner 14, 25, bull or miss. Type ? for the coach.\n',
  );
  take(orThrow(darts.open(state, context)));
  for (let seat = seatOnTurn(state); seat !== null; seat = seatOnTurn(state)) {
    const { name, bot } = itemAt(players, seat);
    const thrower = seat;
    if (bot && darts.bot) {
      await pauseForReader();
      take(orThrow(darts.decide(state, seat, darts.bot.choose(state, seat, bot, random, undefined), context)));
    } else {
      take(
        await prompts.ask(question(state, seat, name), (target) =>
          asksCoach(target)
            ? refuse('invalid', adviceFor(state, thrower))
            : darts.decide(state, thrower, { type: 'throw', target }, context),
        ),
      );
    }
  }
  return writeSavedGame(darts, started, events, Date.now());
}
