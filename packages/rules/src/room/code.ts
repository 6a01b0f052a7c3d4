import { pick, type Random } from '../random.ts';

/** No vowels, so no words; and no two characters that are easily taken for each other, like 5 and S or M and N. */
const ALPHABET = '23456789CDFGHJKMPQRTVWXY';

/** 24^9 is 41 bits. */
const CODE_LENGTH = 9;

const CODE_PATTERN = new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`);
const LOOKALIKES: Readonly<Record<string, string>> = { S: '5', B: '8', Z: '2', N: 'M', U: 'V' };

/** A new room code. */
export function newRoomCode(random: Random): string {
  return Array.from({ length: CODE_LENGTH }, () => pick([...ALPHABET], random)).join('');
}

/** The code in what someone typed or pasted: any case, with spaces or dashes, or a whole link. Null if there is none. */
export function parseRoomCode(typed: string): string | null {
  const text = typed.normalize('NFKC').replaceAll('%20', ' ').toUpperCase();
  const inLink = /\/R\/((?:[\s\p{Pd}]*[A-Z0-9]){9})(?![A-Z0-9])/u.exec(text)?.[1];
  const code = (inLink ?? text).replace(/[\s\p{P}\p{Cf}]/gu, '').replace(/[A-Z]/g, (char) => LOOKALIKES[char] ?? char);
  return CODE_PATTERN.test(code) ? code : null;
}

/** A code in groups of three, for reading aloud. */
export function formatRoomCode(code: string): string {
  return code.replace(/(.{3})(?=.)/g, '$1 ');
}
