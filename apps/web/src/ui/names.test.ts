import { expect, test } from 'vitest';
import { splitAtDifference } from './names.ts';

test.each([
  ['Christopher 2', 'Christopher', ['Christopher ', '2']],
  ['Christopher', 'Christopher 2', ['Christopher', '']],
  ['Christopher Smith', 'Christopher Snow', ['Christopher ', 'Smith']],
  ['Christopher', 'Christine', ['Christ', 'opher']],
  ['Chris', 'Charlie', ['Chris', '']],
  ['عبدالرحمن', 'عبدالرحيم', ['عبدالرحمن', '']],
  ['🎯🎯🎯🎱', '🎯🎯🎯🎲', ['🎯🎯🎯🎱', '']],
  ['عبدالرحمن 2', 'عبدالرحمن', ['عبدالرحمن ', '2']],
])('%s beside %s keeps what tells them apart', (name, other, parts) => {
  expect(splitAtDifference(name, [name, other, 'Bo'])).toEqual(parts);
});
