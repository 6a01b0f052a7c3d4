/** An entry or a saved game on disk: the time of writing (6 bytes), a nonce (4 bytes), then the body in UTF-8. */

const TIME_BYTES = 6;
const HEADER_BYTES = TIME_BYTES + 4;

/** A record stamped with the present time, or with `at`. */
export function encodeRecord(body: string, nonce: number, at: number = Date.now()): Buffer {
  const record = Buffer.allocUnsafe(HEADER_BYTES + Buffer.byteLength(body));
  record.writeUIntBE(at, 0, TIME_BYTES);
  record.writeUInt32BE(nonce, TIME_BYTES);
  record.write(body, HEADER_BYTES);
  return record;
}

/** When a record was written. */
export function timeOf(record: Buffer): number {
  return record.readUIntBE(0, TIME_BYTES);
}

/** The nonce of an entry's record. */
export function nonceOf(record: Buffer): number {
  return record.readUInt32BE(TIME_BYTES);
}

/** The text that a record holds. */
export function bodyOf(record: Buffer): string {
  return record.toString('utf8', HEADER_BYTES);
}
