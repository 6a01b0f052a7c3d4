/** A socket's own `write` costs half as much again as the system call under it, and nearly every write is taken whole. */
import { writeSync } from 'node:fs';
import type { Writable } from 'node:stream';

/** Node does not promise this. Where it is missing, as on Windows, the socket does all the writing. */
interface WithDescriptor {
  readonly _handle?: { readonly fd?: number } | null;
}

/** How many of the bytes the system takes at once. Any fault is left for the socket to meet and report. */
function taken(connection: Writable, bytes: Buffer): number {
  const fd = (connection as WithDescriptor)._handle?.fd ?? -1;
  if (fd < 0 || connection.writableLength > 0) return 0;
  try {
    return writeSync(fd, bytes, 0, bytes.length);
  } catch {
    return 0;
  }
}

/** Writes to a plain TCP connection, after all that was written to it before. */
export function write(connection: Writable, bytes: Buffer): void {
  const sent = taken(connection, bytes);
  if (sent < bytes.length) connection.write(bytes.subarray(sent));
}
