/** Preloaded into a server under test. It tells the benchmark, over loopback, what the process has used. */
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { isMainThread } from 'node:worker_threads';

/** What a process has used so far. The CPU time is in µs, over all threads; the rest is in bytes. */
export interface Usage {
  readonly cpu: number;
  readonly rss: number;
  /** The part of `rss` that is pages of files, which the system can take back. Only Linux tells. */
  readonly mapped: number;
  readonly heap: number;
  /** With PROBE_STALLS, the most CPU in ms that the event loop has spent in one turn since the last reading. Only Linux tells. */
  readonly stall: number;
}

const STATUS = '/proc/self/status';
const SCHEDULING = '/proc/thread-self/schedstat';

function mappedBytes(): number {
  const status = existsSync(STATUS) ? readFileSync(STATUS, 'utf8') : '';
  return 1024 * Number(/^RssFile:\s+(\d+)/m.exec(status)?.[1] ?? 0);
}

let stall = 0;

/** Unlike a delay, this leaves out the time that a busy machine gives to other processes. */
function meterStalls(): void {
  const threadCpuMs = (): number => Number.parseInt(readFileSync(SCHEDULING, 'latin1'), 10) / 1e6;
  let last = threadCpuMs();
  setInterval(() => {
    const now = threadCpuMs();
    [stall, last] = [Math.max(stall, now - last), now];
  }, 2).unref();
}

if (isMainThread) {
  if (process.env.PROBE_STALLS && existsSync(SCHEDULING)) meterStalls();
  createServer((request, response) => {
    if (request.url === '/collect') globalThis.gc?.();
    const { user, system } = process.cpuUsage();
    const { rss, heapUsed } = process.memoryUsage();
    response.setHeader('connection', 'close');
    response.end(
      JSON.stringify({ cpu: user + system, rss, mapped: mappedBytes(), heap: heapUsed, stall } satisfies Usage),
    );
    stall = 0;
  })
    .listen(Number(process.env.PROBE_PORT), '127.0.0.1')
    .unref();
}
