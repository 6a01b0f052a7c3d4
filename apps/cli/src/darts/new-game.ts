/** One game at the terminal, on the rooms' own rules. */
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
  seatRangeOf,
  setUp,
  writeSavedGame,
} from '@taproom/rules';
import { dartsInHand, type EventOf, type MatchState, seatOnTurn } from '@taproom/rules/darts';
import { orThrow } from '../terminal.ts';
import { narrate, pauseForReader } from './narration.ts';
import type { Prompts } from './prompts.ts';
import type { Voice } from './voices.ts';

function readCount(answer: string, [least, most]: readonly [number, number]): Result<number> {
  const count = Number(answer);
  const isAllowed = Number.isInteger(count) && count >= least && count <= most;
  return isAllowed ? accept(count) : refuse('invalid', `Type a number from ${least} to ${most}.`);
}

function readYesOrNo(answer: string): Result<boolean> {
  if (/^y(es)?$/i.test(answer)) return accept(true);
  return /^(no?)?$/i.test(answer) ? accept(false) : refuse('invalid', 'Type y or n.');
}

async function askPlayers(prompts: Prompts, { rules }: Voice): Promise<RecordedPlayer[]> {
  const range = seatRangeOf(rules, {});
  const count = await prompts.ask(`How many players (${range.join(' to ')})?`, (answer) => readCount(answer, range));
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
      bot: isBot ? rules.defaultBotLevel : null,
      options: orThrow(check(rules.seatOptionsSchema, {}, 'options')),
    });
  }
  return players;
}

function asksCoach(answer: string): boolean {
  return /^(\?|coach)$/i.test(answer);
}

function question(voice: Voice, state: MatchState, seat: number, names: readonly string[]): string {
  if (state.phase === 'bull-off') return `${names[seat]}, your target for nearest the bull?`;
  return `${names[seat]}, ${voice.position(state, seat, names)}, ${dartsInHand(state, seat)} in hand. Target?`;
}

/** Asks who is playing, plays to the end, and gives the text of the saved game. */
export async function playNewGame(voice: Voice, prompts: Prompts, random: Random): Promise<string> {
  const { rules, advice } = voice;
  const players = await askPlayers(prompts, voice);
  const names = players.map(({ name }) => name);
  const options = orThrow(check(rules.optionsSchema, {}, 'options'));
  const started = { id: randomUUID(), game: rules.id, rules: rules.version, options, players, time: Date.now() };
  const automated = players.map(({ bot }) => bot !== null);
  const context: Context = {
    now: 0,
    random,
    automated,
    attended: automated.map((isBot) => !isBot),
    resources: undefined,
  };
  const events: EventOf<MatchState>[] = [];
  let state = setUp(rules, options, players) as MatchState;

  function take(decided: readonly EventOf<MatchState>[]): void {
    for (const event of decided) state = narrate(voice, state, event, names);
    events.push(...decided);
  }

  console.log(
    `\n${voice.intro} Type a target such as T20, 20 D, 19, inner 14, 25, bull or miss.${advice ? ' Type ? for the coach.' : ''}\n`,
  );
  take(orThrow(rules.open(state, context)));
  for (let seat = seatOnTurn(state); seat !== null; seat = seatOnTurn(state)) {
    const { bot } = itemAt(players, seat);
    const thrower = seat;
    if (bot && rules.bot) {
      await pauseForReader();
      take(orThrow(rules.decide(state, seat, rules.bot.choose(state, seat, bot, random, undefined), context)));
    } else {
      take(
        await prompts.ask(question(voice, state, seat, names), (target) =>
          advice && asksCoach(target)
            ? refuse('invalid', `The coach says: ${state.visit ? advice(state, thrower, names) : 'Aim at the bull.'}`)
            : rules.decide(state, thrower, { type: 'throw', target }, context),
        ),
      );
    }
  }
  return writeSavedGame(rules, started, events, Date.now());
}
