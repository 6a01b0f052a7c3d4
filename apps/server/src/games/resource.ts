import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Settings } from '../settings.ts';

/** Compressed bytes, or the path of a file that has them. */
export type Compressed = Uint8Array | string;

/** Data that a game needs on the server, on its worker threads and in browsers alike, by content encoding. */
export interface ResourceFile {
  readonly br?: Compressed;
  readonly gzip: Compressed;
}

/** How some data is found, and turned into the `resources` of a game's rules. */
export interface ResourceKind {
  /** The files that this server has, by key. `assets` is the build's folder. */
  find(settings: Settings, assets: URL): Promise<ReadonlyMap<string, ResourceFile>>;
  open(bytes: Uint8Array): unknown;
}

/** The compressed bytes themselves. */
export function bytesOf(compressed: Compressed): Uint8Array {
  return typeof compressed === 'string' ? readFileSync(compressed) : compressed;
}

/** A file's plain bytes. */
export function unpack({ gzip }: ResourceFile): Uint8Array {
  return gunzipSync(bytesOf(gzip));
}
