/** Preloaded into a server under test. It tells the benchmark, over loopback, what the process has used. */
import { createServer } from 'node:http';
import { isMainThread } from 'node:worker_threads';

/** What a process has used so far. The CPU time is in µs, over all threads; the rest is in bytes. */
export interface Usage {
  readonly cpu: number;
  readonly rss: number;
  readonly heap: number;
}

if (isMainThread) {
  createServer((request, response) => {
    if (request.url === '/collect') globalThis.gc?.();
    const { user, system } = process.cpuUsage();
    const { rss, heapUsed } = process.memoryUsage();
    response.setHeader('connection', 'close');
    response.end(JSON.stringify({ cpu: user + system, rss, heap: heapUsed } satisfies Usage));
  })
    .listen(Number(process.env.PROBE_PORT), '127.0.0.1')
    .unref();
}
