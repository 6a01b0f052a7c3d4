const TOKEN_PATTERN = /^[\w.~-]{22,128}$/;

/** Whether a value can be a client's secret token. */
export function isToken(value: unknown): value is string {
  return typeof value === 'string' && TOKEN_PATTERN.test(value);
}

/** Random URL-safe text of six bits a character. Unlike `randomUUID`, this works on plain http. */
export function randomSecret(length = 24): string {
  const alphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => alphabet[byte % 64]).join('');
}
