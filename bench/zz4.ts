import { spawn, execSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { measure, quantile } from './load/measure.ts';
import { launchBuild } from './load/servers.ts';
import { leave, openMany } from './load/table.ts';
import { openRace, Tally } from './load/race.ts';
for (const b of ['released','lean'] as const) {
if (b=='lean') process.env.BENCH_NODE_ARGS="--perf-basic-prof --logfile=/tmp/cheaper/v8.log --no-logfile-per-isolate --title=cheapersrv";
const server = await launchBuild(b, 'lmdb'); const t = new Tally();
const races = await openMany(25, () => openRace(server, t));
await delay(30000); t.reset();
const perf = b=='lean' && spawn('perf', ['record','-e','cpu-clock','-F','2999','-g','-o','/tmp/cheaper/perf.data','-p',execSync('pgrep -x cheapersrv').toString().trim()]);
const c = await measure(server, races, () => delay(15000));
console.log(b, 'cpu%', c.cpu/c.seconds/1e4, 'us/steer', c.cpu/t.steers, 'entries', t.entries/c.seconds, 'steers', t.steers/c.seconds, 'adv', t.lateness.length/c.seconds, quantile(t.lateness,.5), quantile(t.lateness,.99), t.stalls);
if (perf) { perf.kill('SIGINT'); await once(perf,'exit'); }
for (const r of races) r.stop(); leave(races); await server.stop();
}
