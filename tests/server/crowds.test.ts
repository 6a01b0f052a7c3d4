/** A crowd is served in turns, and its chatter is charged by how many hear it. */
import { expect, test } from 'vitest';
import { dart, rawSocket, startedGame } from '../support/clients.ts';
import { SimulatedSite } from '../support/simulated-site.ts';

const CROWD = 198;
const CLAP = { type: 'react', reaction: 'clap' };
const repeat = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));
const named = ({ heard }, wanted) => heard.filter(({ name }) => name === wanted);

test('all of a crowd hear every entry in order, and its reactions and comings and goings are rationed', async () => {
  const site = new SimulatedSite();
  const { url } = await site.startNode({ env: { RATE_LIMITS: 'on' } });
  const { code, ann } = await startedGame([url]);
  const from = ann.snapshot().room.seq;
  const crowd = Array.from({ length: CROWD }, () => rawSocket(url));
  await Promise.all(crowd.map(({ ask }) => ask('join', { code })));

  // A second's ration is 4,000 messages, which among 200 is 20 reactions. The players are never held to it.
  const claps = await Promise.all(crowd.map(({ command }) => command(CLAP)));
  const refused = claps.filter(({ ok }) => !ok);
  expect(CROWD - refused.length).toSatisfy((taken) => taken >= 20 && taken < CROWD / 2);
  expect(refused[0].error).toMatchObject({ code: 'rate-limited', retryAfter: 1 });
  for (const command of [CLAP, dart('T20')]) expect(await ann.send(command)).toMatchObject({ ok: true });
  const all = Array.from({ length: ann.snapshot().room.seq - from }, (_, index) => from + index + 1);
  await Promise.all(crowd.map(({ ask }) => ask('pulse', {})));
  for (const spectator of crowd) expect(named(spectator, 'events').map(({ seq }) => seq)).toEqual(all);

  const [stayer, ...leavers] = crowd;
  await repeat(100, (turn) => stayer.ask('pulse', { hidden: turn % 2 === 0 }));
  for (const { socket } of leavers) socket.disconnect();
  await expect.poll(async () => (await fetch(`${url}/metrics`)).text()).toMatch(/^taproom_sockets 3$/m);
  await site.passUntil(() => named(stayer, 'presence').length > 0, [ann]);
  expect(named(stayer, 'presence')).toMatchObject([{ spectators: 1 }]);
});
