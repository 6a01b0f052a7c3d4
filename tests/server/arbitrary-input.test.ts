/** Arbitrary values at every socket message and route: each gets an answer, none is a fault, and nothing changes. */
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { commandSchema } from '../../packages/rules/src/index.ts';
import { get, rawSocket, startedGame } from '../support/clients.ts';
import { startServer, type TestServer } from '../support/server.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startServer({ env: { RATE_LIMITS: 'off' } });
});
afterAll(async () => {
  expect(server.output()).not.toContain('"level":50');
  await server.stop();
});

const AWKWARD = [
  '__proto__',
  'constructor',
  '',
  -1,
  0,
  1,
  1e308,
  0.5,
  null,
  true,
  [],
  {},
  'T20',
  '8H',
  'left',
  'darts',
];
const anything = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.jsonValue({ maxDepth: 3 }),
  fc.string({ unit: 'binary' }),
  fc.uint8Array(),
);
const shaped = (types, fields) =>
  fc.record(
    { type: fc.constantFrom(...types), ...Object.fromEntries(fields.map((field) => [field, anything])) },
    { requiredKeys: ['type'] },
  );

const commands = commandSchema.options.map(({ entries: { type, ...fields } }) =>
  shaped([type.literal], Object.keys(fields)),
);
const move = shaped(
  ['throw', 'dart', 'visit', 'bust', 'nearest', 'undo', 'play', 'exchange', 'appeal', 'vote', 'steer'],
  ['target', 'aim', 'hit', 'total', 'darts', 'winner', 'at', 'word', 'tiles', 'words', 'allow', 'direction', 'tick'],
);
const command = fc.oneof(
  fc.oneof(...commands),
  move.map((made) => ({ type: 'move', move: made })),
);
const message = fc.oneof(
  fc.tuple(fc.constantFrom('join', 'command', 'history', 'pulse', 'events', '__proto__'), anything),
  fc.tuple(fc.constant('join'), shaped(['x'], ['code', 'name', 'watch', 'hidden', 'key'])),
  fc.tuple(fc.constant('pulse'), shaped(['x'], ['hidden', 'within'])),
  {
    weight: 6,
    arbitrary: fc.tuple(
      fc.constant('command'),
      fc.tuple(command, fc.uuid()).map(([made, id]) => ({ ...made, id })),
    ),
  },
);

test.each([
  ['darts', { order: 'seats' }],
  ['darts', { order: 'seats', throws: 'board' }],
  ['cricket', { order: 'seats', throws: 'board' }],
  ['duplicate', {}],
  ['words', { order: 'seats', challenges: 'turn' }],
  ['maze', {}],
])('in %s with %j, the host can send anything, and only what is accepted is stored', async (game, options) => {
  const { code, token, bo } = await startedGame([server.url], options, game);
  const host = rawSocket(server.url, { token });
  await host.ask('join', { code, name: 'Ann' });
  const stored = () =>
    host.heard.filter(({ name, events }) => name === 'events' && !events.some(({ type }) => type === 'advance'));
  let accepted = 0;
  await fc.assert(
    fc.asyncProperty(message, async ([name, payload]) => {
      // Ending the game would leave the rest with nothing to try.
      fc.pre(!['abandon', 'resign'].includes(payload?.type));
      const reply = await host.ask(name, payload);
      if (!reply.ok)
        expect(reply.error).toEqual({
          code: expect.not.stringMatching(/internal|unavailable/),
          message: expect.any(String),
        });
      else if (name === 'command') accepted++;
    }),
    { seed: 1, numRuns: 600 },
  );
  const { seq } = await host.command({ type: 'abandon' });
  if (game !== 'maze') expect(stored()).toHaveLength(accepted + 1);
  expect((await bo.until(({ room }) => room.seq >= seq)).room.phase).toBe('lobby');
});

test('no request to any route is a fault, or changes a room', async () => {
  const { code } = await startedGame([server.url]);
  const before = await get(`${server.url}/api/rooms/${code}`);
  const tail = fc.oneof(
    fc.constantFrom('', code, '%', '%00', '..%2f..%2fpackage.json', 'x'.repeat(3000)),
    fc.webSegment(),
  );
  const prefixes = [
    '',
    'r/',
    'g/',
    'assets/',
    'api/',
    'api/rooms',
    'api/rooms/',
    'api/games/',
    'api/resources/',
    'api/site',
    'metrics',
    'readyz',
  ];
  const body = fc.oneof(
    fc.json(),
    fc.string(),
    shaped(['x'], ['game', 'options', 'password']).map((made) => JSON.stringify(made)),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('GET', 'HEAD', 'POST', 'PUT', 'DELETE'),
      fc.constantFrom(...prefixes),
      tail,
      body,
      async (method, prefix, end, sent) => {
        const headers = { authorization: `Bearer ${'a'.repeat(22)}` };
        const response = await fetch(`${server.url}/${prefix}${end}`, {
          method,
          headers,
          body: /GET|HEAD/.test(method) ? null : sent,
          redirect: 'manual',
        });
        expect([response.status < 500, await response.text()]).toEqual([
          true,
          expect.not.stringContaining('"type": "module"'),
        ]);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
  expect(await get(`${server.url}/api/rooms/${code}`)).toEqual(before);
});
