import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { findGame } from '@taproom/rules/catalog';
import { pino } from 'pino';
import { BotPool } from './bots/bot-pool.ts';
import { startExpiry } from './expiry.ts';
import { findResources, openResources } from './games/resources.ts';
import { SavedGames } from './games/saved-games.ts';
import { createApp } from './http/app.ts';
import { warnOfProxyFaults } from './http/proxy-faults.ts';
import { MAX_STORED } from './limits.ts';
import { EventLoopLoad } from './load.ts';
import { Metrics } from './metrics.ts';
import { PictureCache } from './previews/picture-cache.ts';
import { Pusher } from './push/pusher.ts';
import { RateLimits } from './rate-limits.ts';
import { LiveList } from './rooms/live-list.ts';
import { Rooms } from './rooms/rooms.ts';
import { ServiceClock } from './rooms/service-clock.ts';
import type { Services } from './rooms/services.ts';
import { Waker } from './rooms/waker.ts';
import type { Settings } from './settings.ts';
import { createSocketServer, serveSockets } from './sockets/sockets.ts';
import { StorageAllowance, type StorageLimit } from './storage-allowance.ts';
import { openStore } from './store/open-store.ts';
import { systemTimers } from './timers.ts';

/** Clocks stop for this long while a closing node's players find another. A lone server's gap is an outage anyway. */
const MOVING_MS = 1000;

/** A server that is listening. */
export interface RunningServer {
  readonly port: number;
  /** Where it keeps its rooms. */
  readonly store: string;
  /** Lets commands under way finish, hangs up so that clients reconnect elsewhere, and closes the store. */
  close(): Promise<void>;
}

/** Parts to use in place of the server's own. */
export type ServerParts = Partial<
  Pick<Services, 'store' | 'timers' | 'load' | 'catalog' | 'log'> & { storageLimit: StorageLimit }
>;

async function listen(server: Server, { port, host }: Settings): Promise<number> {
  try {
    await once(server.listen({ port, host }), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new Error(`Port ${port} is already in use. Stop what is using it, or set PORT to another.`);
    if (code === 'EACCES') throw new Error(`This user may not listen on port ${port}. Set PORT to 1024 or above.`);
    throw new Error(`Can't listen on ${host ?? 'all interfaces'}, port ${port} (${code}). Check HOST.`);
  }
}

/** Opens the store and serves the build in `assets`. If it can't, it throws an error whose message says why. */
export async function startServer(settings: Settings, assets: URL, parts: ServerParts = {}): Promise<RunningServer> {
  const { log = pino(), timers = systemTimers, catalog = findGame, storageLimit = MAX_STORED } = parts;
  const files = await findResources(settings, assets);
  const store = parts.store ?? (await openStore(settings));
  const clock = new ServiceClock(store, timers, log);
  const io = createSocketServer();
  const bots = new BotPool(files, assets);
  const push = new Pusher({ store, timers, log }, settings);
  const services: Services = {
    push,
    store,
    storage: new StorageAllowance(settings.rateLimits ? storageLimit : null, timers),
    timers,
    load: parts.load ?? new EventLoopLoad(),
    clock,
    clocks: clock,
    catalog,
    log,
    metrics: new Metrics(),
    resources: openResources(files),
    bots,
  };
  const rooms = new Rooms(services);
  const liveList = settings.liveList ? new LiveList(services, rooms) : null;
  const backend = {
    ...services,
    rooms,
    liveList,
    savedGames: new SavedGames(store),
    limits: new RateLimits(settings.rateLimits),
  };
  const pictures = new PictureCache(assets);
  const http = createServer(createApp(backend, settings, assets, files, pictures));
  io.attach(http);
  warnOfProxyFaults(http, settings, log);
  serveSockets(io, backend, settings);
  const waker = new Waker(services, rooms);
  const stopExpiry = startExpiry(services, settings);

  async function close(): Promise<void> {
    stopExpiry();
    waker.stop();
    liveList?.stop();
    http.close();
    await backend.rooms.close();
    const movesPlayers = settings.redisUrl !== null && io.engine.clientsCount > 0;
    const hungUp = io.close();
    http.closeAllConnections();
    await Promise.all([hungUp, movesPlayers && clock.hold(MOVING_MS)]);
    clock.stop();
    await push.close();
    await Promise.all([bots.close(), pictures.close(), store.close()]);
  }

  try {
    await Promise.all([clock.start(), push.loadKey()]);
    return { port: await listen(http, settings), store: store.description, close };
  } catch (error) {
    await close();
    throw error;
  }
}
