import { decide, newRoom, nextAlarm, redactEvents, check, commandSchema } from '../packages/rules/src/index.ts';
import { findGame } from '../packages/rules/src/catalog.ts';
import { seatOnTurn } from '../packages/rules/src/darts/index.ts';
import { planAppend } from '../apps/server/src/rooms/plan-append.ts';
import { RoomLog, createLog } from '../apps/server/src/rooms/room-log.ts';
import { RoomPresence } from '../apps/server/src/rooms/room-presence.ts';
import { secureRandom, digest, newGameId } from '../apps/server/src/secrets.ts';
import { targetFor } from './load/table.ts';
import { Session } from 'node:inspector/promises';
let first; const store: any = { append: async (c, a, e) => { if (!a) first = e; return true; }, read: async () => [first] };
const presence = new RoomPresence({ read: () => ({ now: 1, time: 1 }) });
const ctx = (): any => ({ now: Date.now(), time: Date.now(), random: secureRandom, presence, catalog: findGame, resources: () => undefined, digest, acceptsEndpoint: () => true, newGameId: () => newGameId('X') });
let n = 0; const P = [{ id: 'a'.repeat(16), name: 'A' }, { id: 'b'.repeat(16), name: 'B' }];
async function cmd(log, p, raw) { const c = (check(commandSchema, raw, 'c') as any).value; const plan: any = planAppend(log.head, { sender: { by: p.id, id: 'abcdefgh' + (n++).toString(36) }, decide: (r, x) => decide(r, p, c, x) }, ctx()); if (plan.type !== 'append') throw new Error(JSON.stringify(plan)); await log.append(plan); nextAlarm(plan.after, ctx()); redactEvents(plan.after, plan.entry.events, [], findGame); }
const logs = [];
for (let i = 0; i < 200; i++) { await createLog(store, newRoom('R' + i, P[0].id, 'darts', { order: 'seats', throws: 'simulated' }), 0); const log = new RoomLog(store, findGame, 'R' + i); await log.catchUp(); for (const p of P) await cmd(log, p, { type: 'sit' }); await cmd(log, P[0], { type: 'start' }); logs.push(log); }
async function round(k) { const t = process.cpuUsage(); for (let j = 0; j < k; j++) for (const log of logs) { if (log.head.room.phase === 'finished') await cmd(log, P[0], { type: 'start' }); const s = log.head.room.match.state, seat = seatOnTurn(s); await cmd(log, P[seat], { type: 'move', seat, move: { type: 'throw', target: targetFor(s.players[seat].remaining) } }); } const u = process.cpuUsage(t); return ((u.user + u.system) / k / 200).toFixed(1); }
for (let i = 0; i < 3; i++) console.log(await round(80));
const s = new Session(); s.connect(); await s.post('HeapProfiler.startSampling', { samplingInterval: 8192, includeObjectsCollectedByMinorGC: true, includeObjectsCollectedByMajorGC: true } as any);
await round(60); const { profile } = await s.post('HeapProfiler.stopSampling'); const by = {}; let total = 0;
(function w(x, up) { const k = x.callFrame.url ? x.callFrame.functionName + ':' + x.callFrame.lineNumber : up + '>' + x.callFrame.functionName; by[k] = (by[k] ?? 0) + x.selfSize; total += x.selfSize; x.children.forEach(c => w(c, k)); })(profile.head, '');
console.log(total / 12000, Object.entries(by).sort((a: any, b: any) => b[1] - a[1]).slice(0, 28).map(([k, v]: any) => k + ' ' + Math.round(v / 12000)).join('\n'));
