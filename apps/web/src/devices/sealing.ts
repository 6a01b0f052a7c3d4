/** Encryption under a secret that the server's store never holds. Plain-http pages have no `crypto.subtle`, hence the library. */
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { bytesToUtf8, managedNonce, utf8ToBytes } from '@noble/ciphers/utils.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { base64urlnopad } from '@scure/base';

const cipher = managedNonce(xchacha20poly1305);

function derive(secret: string, purpose: 'id' | 'cipher'): Uint8Array {
  return hkdf(sha256, utf8ToBytes(secret), undefined, utf8ToBytes(`taproom ${purpose}`), 32);
}

/** What the server is told in place of a secret. It finds the sealed text, and can't open it. */
export function idOf(secret: string): string {
  return base64urlnopad.encode(derive(secret, 'id'));
}

/** A value as encrypted, URL-safe text. */
export function seal(secret: string, value: unknown): string {
  return base64urlnopad.encode(cipher(derive(secret, 'cipher')).encrypt(utf8ToBytes(JSON.stringify(value))));
}

/** The value that was sealed; null if the secret is wrong or the text has been altered. */
export function unseal(secret: string, sealed: string): unknown {
  try {
    return JSON.parse(bytesToUtf8(cipher(derive(secret, 'cipher')).decrypt(base64urlnopad.decode(sealed))));
  } catch {
    return null;
  }
}
