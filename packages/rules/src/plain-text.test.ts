import * as v from 'valibot';
import { expect, test } from 'vitest';
import { chatSchema, distinctName, nameSchema } from './plain-text.ts';

test.each(['Zoë', '李小龍', 'مريم', 'می\u200cخواهم', '👩‍👩‍👧', '<b>&amp;</b>', '__proto__', '🎯'.repeat(32)])(
  '%s is kept as it is',
  (name) => {
    expect(v.parse(nameSchema, name)).toBe(name);
  },
);

test('text is one line, with nothing that a terminal or a page would obey', () => {
  expect(v.parse(chatSchema, ' a\r\n\tb\u001b[2J\u202ec\ud800 ')).toBe('a b[2Jc');
});

test.each(['', '  ', '\u200b', '\u3164', 'x'.repeat(33), 7])('%j is no name', (name) => {
  expect(v.is(nameSchema, name)).toBe(false);
});

test('a numbered name is still a name', () => {
  const longest = '🎯'.repeat(32);
  expect(v.parse(nameSchema, distinctName(longest, [longest]))).toMatch(/🎯 2$/);
});

test.each(['Ann\u200b', 'A\u00adnn', '\u2060Ann', 'Ann \u200d', 'Ann\u2800', 'Ann\u3164', 'ＡＮＮ', '𝐀𝐧𝐧'])(
  '%j gets a number beside Ann',
  (name) => {
    expect(distinctName(name, ['Ann'])).toBe(`${name} 2`);
  },
);

test('an accent makes another name', () => {
  expect(distinctName('Ánn', ['Ann'])).toBe('Ánn');
});
