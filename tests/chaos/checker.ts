/** Holds what players were told against what the store has, read afresh once every server is dead. */
import { isDeepStrictEqual } from 'node:util';
import type { Archive } from '../../apps/server/src/store/archive.ts';
import { findGame } from '../../packages/rules/src/catalog.ts';
import {
  type Command,
  isRoomEvent,
  parseSavedGame,
  readRecord,
  type Tagged,
  viewerOf,
  viewRoom,
} from '../../packages/rules/src/index.ts';
import { checkBook } from './book-checker.ts';
import { acknowledgedIn, type RoomLedger, type Sent } from './ledger.ts';
import { readSteps, type Step } from './steps.ts';
import { isUnavailable } from './two-handed.ts';
import { checkUnwatched, type UnwatchedPlay } from './unwatched-checker.ts';

/** How much of one game was checked. */
export interface Play {
  moves: number;
  states: number;
  savedGames: number;
}

/** What the checker found. */
export interface Verdict {
  readonly violations: string[];
  readonly play: Record<string, Play>;
  readonly unwatched: UnwatchedPlay;
  readonly acknowledged: number;
}

function isSameJson(a: unknown, b: unknown): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)));
}

function* checkLog(steps: readonly Step[]): Generator<string> {
  const ids = new Set<string>();
  for (const { seq, before, by, id } of steps) {
    if (seq !== before.seq + 1) yield `forked: entry ${seq} follows entry ${before.seq}`;
    if (by && ids.has(`${by} ${id}`)) yield `applied twice: command ${id}, again at ${seq}`;
    ids.add(`${by} ${id}`);
  }
}

/** Whether an entry is what a command asked for, in the position that it was meant for. */
function fulfils({ events, before }: Step, command: Command): boolean {
  const has = (fields: object): boolean => events.some((event) => isSameJson({ ...event, ...fields }, event));
  if (command.type === 'chat') return has({ type: 'room.said', text: command.text });
  if (command.type === 'start') return has({ type: 'room.started' });
  if (command.type !== 'move') return true;
  if (before.game === 'maze') return has(command.move as object);
  return events.some((event) => !isRoomEvent(event)) && (before.match?.playSeq ?? 0) <= (command.after ?? before.seq);
}

function* checkCommands(steps: readonly Step[], sent: readonly Sent[]): Generator<string> {
  const bySeq = new Map(steps.map((step) => [step.seq, step]));
  const trimmed = new Map(steps[0]?.checkpoint?.receipts);
  const claimed = new Set<number>();
  for (const { by, id, command, reply } of sent) {
    if (!reply.ok) {
      if (reply.error.code === 'internal') yield `server fault: ${JSON.stringify(command)}`;
      if (id && steps.some((step) => step.by === by && step.id === id)) yield `refused, yet stored: command ${id}`;
      continue;
    }
    const step = bySeq.get(reply.seq);
    if (step && !step.by && isSteer(command)) continue;
    // A rematch trims the lobby's entries, and leaves their receipts.
    const isKept = step
      ? step.by === by && (id ? step.id === id : !claimed.has(step.seq)) && fulfils(step, command)
      : trimmed
          .get(by)
          ?.split(' ')
          .some((word, index) => index % 2 === 1 && Number(word) === reply.seq);
    if (!isKept) yield `lost: ${JSON.stringify(command)}, acknowledged as ${reply.seq}`;
    claimed.add(reply.seq);
  }
  // Only a steer, which is never sent again, may be stored without its sender ever hearing so.
  const unanswered = sent.filter(({ reply }) => isUnavailable(reply));
  for (const step of steps.filter(({ by, seq }) => by && !claimed.has(seq))) {
    const index = unanswered.findIndex(({ by, command }) => by === step.by && fulfils(step, command));
    if (index < 0) yield `unaccounted for: entry ${step.seq}, from command ${step.id}`;
    else unanswered.splice(index, 1);
  }
}

function isSteer(command: Command): boolean {
  return command.type === 'move' && (command.move as Tagged).type === 'steer';
}

/** Steers that share an entry name no sender. Each is from its seat's owner, who was told so or was told nothing. */
function* checkSharedSteers(steps: readonly Step[], sent: readonly Sent[]): Generator<string> {
  const shared = new Map(steps.filter(({ by }) => !by).map((step) => [step.seq, step]));
  const owed = sent.filter(
    ({ command, reply }) => isSteer(command) && (reply.ok ? shared.has(reply.seq) : isUnavailable(reply)),
  );
  for (const step of shared.values()) {
    for (const event of step.events.filter(({ type }) => type === 'steer')) {
      const owner = step.before.match?.seats[(event as Tagged & { seat: number }).seat]?.owner;
      const own = owed.filter(({ by, command }) => by === owner && fulfils({ ...step, events: [event] }, command));
      const match = own.find(({ reply }) => reply.ok && reply.seq === step.seq) ?? own.find(({ reply }) => !reply.ok);
      if (match) owed.splice(owed.indexOf(match), 1);
      else yield `unaccounted for: a steer in entry ${step.seq}`;
    }
  }
  for (const { command, reply } of owed)
    if (reply.ok) yield `lost: ${JSON.stringify(command)}, acknowledged as ${reply.seq}`;
}

function* checkStates(steps: readonly Step[], seen: RoomLedger['seen']): Generator<string> {
  const rooms = new Map(steps.map(({ seq, after }) => [seq, after]));
  for (const { by, room, isLast } of seen) {
    const truth = isLast ? steps.at(-1)?.after : rooms.get(room.seq);
    if (!truth || !isSameJson(room, viewRoom(truth, viewerOf(truth, by), findGame)))
      yield `diverged: a client at ${room.seq} differs from the log at ${truth?.seq}`;
  }
}

/** Adds to `violations`, and gives the number of games that are rightly saved. */
async function checkSavedGames(store: Archive, steps: readonly Step[], violations: string[]): Promise<number> {
  let saved = 0;
  for (const id of new Set(steps.flatMap(({ after }) => after.match?.id ?? []))) {
    const own = steps.filter(({ after }) => after.match?.id === id);
    const endings = own.filter(({ before, after }) => before.phase === 'playing' && after.phase === 'finished').length;
    const text = (await store.game(id))?.body ?? null;
    if (endings === 0 && text === null) continue;
    const file = parseSavedGame(text ?? '');
    const record = file.ok ? readRecord(file.value, findGame(file.value.game, file.value.rules)) : file;
    const events = own.flatMap((step) => step.events).filter((event) => !isRoomEvent(event));
    if (endings !== 1) violations.push(`badly saved: game ${id} ended ${endings} times`);
    else if (!record.ok) violations.push(`badly saved: game ${id}: ${record.error.message}`);
    else if (!isSameJson(record.value.events, events)) violations.push(`badly saved: game ${id} differs from the log`);
    else saved++;
  }
  return saved;
}

/** Checks every room of a run. */
export async function check(store: Archive, ledger: readonly RoomLedger[]): Promise<Verdict> {
  const violations: string[] = [];
  const play: Record<string, Play> = {};
  const unwatched = { games: 0, timeouts: 0, botMoves: 0, nudges: 0, pushes: 0 };
  const started = new Set<string | undefined>();
  for (const { code, sent, seen, inboxes } of ledger) {
    const steps = await readSteps(store, code);
    const [first] = steps;
    if (!first) {
      violations.push(`${code} lost: the whole room`);
      continue;
    }
    for (const { after } of steps) started.add(after.match?.id);
    const comparable = seen.filter(({ room, isLast }) => isLast || room.seq >= first.seq);
    const found = [...checkLog(steps), ...checkCommands(steps, sent), ...checkStates(steps, comparable)];
    found.push(...checkSharedSteers(steps, sent));
    found.push(...checkBook((await store.room(code))?.book ?? {}, steps));
    if (inboxes) found.push(...checkUnwatched(steps, inboxes, unwatched));
    const tally = play[first.after.game] ?? { moves: 0, states: 0, savedGames: 0 };
    tally.moves += sent.filter(({ id, command, reply }) => !id && command.type === 'move' && reply.ok).length;
    tally.states += comparable.length;
    const savedGames = await checkSavedGames(store, steps, found);
    if (!inboxes) tally.savedGames += savedGames;
    play[first.after.game] = tally;
    violations.push(...found.map((violation) => `${code} ${violation}`));
  }
  for await (const id of store.gameIds()) if (!started.has(id)) violations.push(`badly saved: ${id} is in no log`);
  return {
    violations,
    play,
    unwatched,
    acknowledged: acknowledgedIn(ledger),
  };
}
