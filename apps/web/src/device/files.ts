import { accept, decodeText, MAX_FILE_BYTES, type Result, refuse } from '@taproom/rules';

const REVOKE_AFTER_MS = 60_000;

/** The text of a file that the user chose, in whatever encoding it was saved. */
export async function readTextFile(
  file: File,
  decode: (bytes: Uint8Array) => string = decodeText,
): Promise<Result<string>> {
  if (file.size > MAX_FILE_BYTES) return refuse('invalid', `That file is larger than ${MAX_FILE_BYTES / 2 ** 20} MB.`);
  try {
    return accept(decode(new Uint8Array(await file.arrayBuffer())));
  } catch {
    return refuse('invalid', "That file can't be read.");
  }
}

/** Saves text to the user's downloads. */
export function download(name: string, text: string): void {
  const url = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), REVOKE_AFTER_MS);
}
