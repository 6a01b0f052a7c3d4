/** A Socket.IO server on loopback that does nothing by itself: the test takes each request, and answers as it likes. */
import { EventEmitter, on, once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { onTestFinished, vi } from 'vitest';
import { fail, type Problem } from '../../replies.ts';

const NEVER_MS = 2 ** 30;

/** Starts one, and stops the client's timers: only `vi.advanceTimersByTime` moves them. Both end with the test. */
export async function startScriptedServer() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const script = { httpStatus: 200, blocksSockets: false, refusal: null as Problem | null };
  const heard: string[] = [];
  const arrivals = new EventEmitter();
  const queues = { join: on(arrivals, 'join'), command: on(arrivals, 'command'), pulse: on(arrivals, 'pulse') };

  const http = createServer((_request, response) => {
    heard.push('http');
    response.writeHead(script.httpStatus, { connection: 'close' }).end();
  });
  const io = new Server(http, {
    pingInterval: NEVER_MS,
    allowRequest(_request, decide) {
      heard.push('socket');
      decide(null, !script.blocksSockets);
    },
  });
  io.use((_socket, next) => next(script.refusal ? Object.assign(new Error(), { data: script.refusal }) : undefined));
  io.on('connection', (socket) =>
    socket.onAny((name, payload, answer) => {
      // Tests use this one as a round trip.
      if (name === 'history') return answer(fail('invalid', 'There is no history.'));
      heard.push(name);
      arrivals.emit(name, { payload, answer });
    }),
  );
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(async () => {
    vi.useRealTimers();
    await io.close();
  });

  return {
    url: `http://127.0.0.1:${http.address().port}`,
    io,
    script,
    /** The names of all requests so far, with `http` and `socket` for attempts to connect. */
    heard,
    /** The oldest request of a kind that the test has not yet taken. */
    next: async (name: keyof typeof queues) => (await queues[name].next()).value[0],
  };
}
