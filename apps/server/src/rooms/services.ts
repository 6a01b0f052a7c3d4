import type { Catalog } from '@taproom/rules';
import type { Logger } from 'pino';
import type { BotPool } from '../bots/bot-pool.ts';
import type { Load } from '../load.ts';
import type { Metrics } from '../metrics.ts';
import type { Pusher } from '../push/pusher.ts';
import type { StorageAllowance } from '../storage-allowance.ts';
import type { Store } from '../store/store.ts';
import type { Timers } from '../timers.ts';
import type { PlayClock, ServiceClock } from './service-clock.ts';

/** What every room on a node shares. */
export interface Services {
  readonly store: Store;
  readonly storage: StorageAllowance;
  readonly timers: Timers;
  readonly load: Load;
  /** The node's clock, or for a live room its own. */
  readonly clock: PlayClock;
  readonly clocks: Pick<ServiceClock, 'of' | 'shareStoring'>;
  readonly catalog: Catalog;
  readonly bots: Pick<BotPool, 'choose'>;
  readonly push: Pick<Pusher, 'accepts' | 'send' | 'publicKey'>;
  readonly log: Logger;
  readonly metrics: Metrics;
  /** What was loaded for a game at start-up. */
  resources(key: string): unknown;
}
