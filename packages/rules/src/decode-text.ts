// Node and every browser have it, but this package takes no platform's types.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes?: Uint8Array, options?: { stream: boolean }): string };

/** Without a byte order mark, UTF-16 shows in a Latin letter's high byte: 0, or 1 for such letters as ż. */
function utf16Encoding([first = Number.NaN, second = Number.NaN]: Uint8Array): string | null {
  if ((first === 0xff && second === 0xfe) || (first > 1 && second <= 1)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first <= 1 && second > 1)) return 'utf-16be';
  return null;
}

/** Bytes as text in a named encoding. */
export function decodeAs(encoding: string, bytes: Uint8Array): string {
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, and loses œ.
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** A file's text, however it was saved: UTF-8 or UTF-16, with or without a byte order mark, or else Latin-1 unless told. */
export function decodeText(bytes: Uint8Array, legacyEncoding = (): string => 'windows-1252'): string {
  const utf16 = utf16Encoding(bytes);
  if (utf16) return decodeAs(utf16, bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeAs(legacyEncoding(), bytes);
  }
}
