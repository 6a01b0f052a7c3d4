import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { write } from './direct-write.ts';

async function linked() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const client = connect((server.address() as AddressInfo).port, '127.0.0.1');
  const [connection] = (await once(server, 'connection')) as [Socket];
  onTestFinished(() => {
    for (const socket of [client, connection]) socket.destroy();
    server.close();
  });
  return { client, connection };
}

test.skipIf(process.platform === 'win32')('a short write goes round the socket', async () => {
  const { client, connection } = await linked();
  write(connection, Buffer.from('hello'));
  expect(connection.bytesWritten).toBe(0);
  connection.end();
  expect(String(await buffer(client))).toBe('hello');
});

test("every byte arrives in order, among the socket's own writes and when the system's buffer fills", async () => {
  const { client, connection } = await linked();
  const pieces = Array.from({ length: 250 }, (_, index) => Buffer.alloc(100_003, index));
  for (const [index, piece] of pieces.entries()) {
    if (index % 7 === 3) connection.write(piece);
    else write(connection, piece);
  }
  expect(connection.writableLength).toBeGreaterThan(0);
  connection.end();
  expect((await buffer(client)).equals(Buffer.concat(pieces))).toBe(true);
});

test('a fault reaches the socket, and is not thrown', async () => {
  const { client, connection } = await linked();
  const failure = once(connection, 'error');
  client.resetAndDestroy();
  for (let count = 0; count < 3; count++) write(connection, Buffer.from('anyone there?'));
  expect(['EPIPE', 'ECONNRESET']).toContain((await failure)[0].code);
});
