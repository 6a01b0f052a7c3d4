import { itemAt } from '../../packages/rules/src/index.ts';
import { Arrivals, openMany, PLAYERS, type Table, targetFor } from '../load/table.ts';
import { SocketIoWire } from '../load/wire.ts';
import { type Leg, START } from './leg.ts';
import { post } from './post.ts';

interface State {
  readonly G: Pick<Leg, 'remaining' | 'turn'>;
  readonly _stateID: number;
}

/** Opens a match through boardgame.io's lobby, and sends what its client would. */
export async function openTable(url: string, spectators: number): Promise<Table> {
  const lobby = `${url}/games/darts`;
  const { matchID } = await post<{ matchID: string }>(`${lobby}/create`, { numPlayers: PLAYERS });
  const secrets: string[] = [];
  for (let seat = 0; seat < PLAYERS; seat++) {
    const player = { playerID: `${seat}`, playerName: `Guest ${seat}` };
    secrets.push((await post<{ playerCredentials: string }>(`${lobby}/${matchID}/join`, player)).playerCredentials);
  }

  const wires = await openMany(PLAYERS + spectators, () => SocketIoWire.open(url, {}, '/darts'));
  const arrivals = new Arrivals();
  let state: State = { G: { remaining: [START, START], turn: 0 }, _stateID: 0 };
  const synced = arrivals.expect(wires.length);
  for (const [index, wire] of wires.entries()) {
    wire.onEvent = (name, json) => {
      if (name === 'update' && index === 0) [, , state] = JSON.parse(json) as [string, string, State];
      if (name === 'update' || name === 'sync') arrivals.count();
    };
    wire.emit('sync', matchID, index < PLAYERS ? `${index}` : null, secrets[index], PLAYERS);
  }
  await synced;

  return {
    wires,
    throwDart() {
      const { turn, remaining } = state.G;
      const playerID = `${turn}`;
      const args = [targetFor(remaining[turn] ?? START)];
      const payload = { type: 'throwDart', args, playerID, credentials: secrets[turn] };
      itemAt(wires, turn).emit('update', { type: 'MAKE_MOVE', payload }, state._stateID, matchID, playerID);
      return arrivals.expect(wires.length);
    },
  };
}
