/** What GCG has no line for is written as a `#note`, which every reader accepts, and read back from there. */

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
