import { expect, test } from 'vitest';
import { seededRandom } from '../random.ts';
import { formatRoomCode, newRoomCode, parseRoomCode } from './code.ts';

test('a code has at least 40 bits, and reads back as it is shown', () => {
  const random = seededRandom(1);
  const codes = Array.from({ length: 200 }, () => newRoomCode(random));
  expect(Math.log2(new Set(codes.join('')).size) * (codes[0]?.length ?? 0)).toBeGreaterThan(40);
  expect(codes.map((code) => parseRoomCode(formatRoomCode(code)))).toEqual(codes);
});

test.each([
  'kq7m3x95d',
  ' KQ7 M3X 95D\n',
  'KQ7–M3X–95D.',
  '"k q 7 m 3 x 9 s d"',
  'ＫＱ７Ｍ３Ｘ９５Ｄ',
  'https://pub.example/r/KQ7M3X95D',
  '192.168.1.4:3000/r/kq7%20m3x%2095d/?from=chat#top',
  'Come and play: http://pub.example/r/KQ7M3X95D see you there',
])('%j is a code', (typed) => {
  expect(parseRoomCode(typed)).toBe('KQ7M3X95D');
});

test.each(['', 'KQ7M3X95', 'KQ7M3X95DD', 'KQ7M3X95A', 'https://pub.example/r/KQ7M3X95DD'])('%j is not', (typed) => {
  expect(parseRoomCode(typed)).toBeNull();
});
