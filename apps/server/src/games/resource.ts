import type { Settings } from '../settings.ts';

/** Data that a game needs on the server, on its worker threads and in browsers alike. */
export interface ResourceFile {
  readonly bytes: Uint8Array;
  /** The same bytes by content encoding, best first. */
  readonly encoded: Readonly<Record<string, Uint8Array>>;
}

/** How a game's data is found, and turned into the `resources` of its rules. */
export interface ResourceKind {
  /** `assets` is the build's folder. */
  load(settings: Settings, assets: URL): Promise<ResourceFile>;
  open(bytes: Uint8Array): unknown;
}
