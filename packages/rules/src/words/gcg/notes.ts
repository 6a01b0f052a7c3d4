/** What GCG has no line for is written as a `#note`, which every reader accepts, and read back from there. */
import type { RecordNote } from '../../game.ts';
import { type PragmaLine, RUNS_ON, resemblesMove } from './lines.ts';

const PHRASES = {
  resigned: 'resigned.',
  timeout: 'ran out of time.',
  lostTurn: 'lost the turn to a failed challenge.',
  challenger: 'made the challenge.',
  upheld: 'challenged, and the play stands.',
} as const;

/** Something that a note can say of a player. */
export type Fact = keyof typeof PHRASES;

/** The line that records a fact. */
export function writeNote(nick: string, fact: Fact): string {
  return `#note ${nick} ${PHRASES[fact]}`;
}

/** The fact in a note's text; null for any other note. */
export function readNote(text: string): { readonly nick: string; readonly fact: Fact } | null {
  const [nick = ''] = text.split(' ');
  const fact = (Object.keys(PHRASES) as Fact[]).find((each) => text === `${nick} ${PHRASES[each]}`);
  return fact ? { nick, fact } : null;
}

/** Why a pass was not by choice, going by its notes. An annotator's word of a challenge counts, as well as ours. */
export function causeOfPass(notes: readonly string[], followsPlay: boolean): 'timeout' | 'challenge' | null {
  const facts = notes.map((text) => readNote(text)?.fact);
  if (facts.includes('timeout')) return 'timeout';
  const isAnnotated = followsPlay && notes.some((text) => !readNote(text) && /challeng/i.test(text));
  return isAnnotated || facts.includes('lostTurn') ? 'challenge' : null;
}

/** What an annotator wrote in a pragma, if anything. A fact about a player is left out, since it becomes an event. */
export function readProse(line: PragmaLine, nicks: readonly string[], position: number): RecordNote | null {
  const { name: kind, value, prose } = line;
  if (kind !== 'note' && kind !== 'title' && kind !== 'description') return null;
  const isFact = kind === 'note' && nicks.includes(readNote(value)?.nick ?? '');
  const text = prose.slice(Number(isFact)).join('\n').trim();
  return text ? { kind, position, text } : null;
}

/** An annotator's note, written so that no line of it can be read as a move, a pragma or a fact. */
export function writeProse({ kind, text }: RecordNote): string[] {
  const lines = text.split('\n');
  const first = readNote(lines[0]?.replace(/\s+/g, ' ') ?? '') ? '' : lines.shift();
  const rest = lines.map((line) => (/^[#>]/.test(line) || resemblesMove(line) ? `#${RUNS_ON} ${line}` : line));
  return [`#${kind} ${first}`.trimEnd(), ...rest];
}
