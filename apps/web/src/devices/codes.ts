/** The two secrets that people may type. Their alphabet is Crockford's base 32, which forgives O for 0, and I or L for 1. */
import { base32crockford } from '@scure/base';

/** Each kind's length in characters, of five bits each. */
const LENGTHS = { link: 16, key: 24 } as const;

/** A link's code, or a recovery key. */
export type CodeKind = keyof typeof LENGTHS;

/** A new secret. */
export function newCode(kind: CodeKind): string {
  return base32crockford.encode(crypto.getRandomValues(new Uint8Array((LENGTHS[kind] * 5) / 8)));
}

/** A secret in groups of four, for copying by eye. */
export function formatCode(code: string): string {
  return code.replace(/(.{4})(?=.)/g, '$1-');
}

/** The secret in what someone typed or pasted: any case, with spaces or dashes, or a whole link. Null if there is none. */
export function parseCode(kind: CodeKind, typed: string): string | null {
  const text = typed.normalize('NFKC').toUpperCase();
  const code = (/#LINK=(\w+)/.exec(text)?.[1] ?? text)
    .replace(/[\s\p{P}\p{Cf}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  return code.length === LENGTHS[kind] && /^[0-9A-HJKMNP-TV-Z]+$/.test(code) ? code : null;
}

/** The address that offers a link's code. It is in the fragment, which reaches no server log and no link preview. */
export function linkPath(code: string): string {
  return `/devices#link=${code}`;
}
