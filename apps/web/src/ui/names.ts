const list = new Intl.ListFormat('en-GB');

/** Wraps a name so that a right-to-left one can't reorder the sentence around it. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}

type Named = readonly { readonly name: string }[];

/** A seat's name with nothing around it, for speech and for elements that isolate it themselves, as `ShortName` does. */
export function bareNameOf(players: Named, seat: number): string {
  return players[seat]?.name ?? `Player ${seat + 1}`;
}

/** A seat's name, safe to put in a sentence. */
export function nameOf(players: Named, seat: number): string {
  return isolate(bareNameOf(players, seat));
}

/** Names as a phrase: "Ann, Bo and Cy". */
export function listNames(names: readonly string[]): string {
  return list.format(names.map(isolate));
}

/** More winners than this are counted, not named. */
export const WINNERS_NAMED = 3;

/** Who won, in a few words. */
export function resultLine(names: readonly string[], winners: readonly number[], hasTeams = false): string {
  if (winners.length === 0) return 'Game over';
  if (winners.length > WINNERS_NAMED)
    return hasTeams ? `A team of ${winners.length} wins` : `${winners.length} share the win`;
  const together = hasTeams ? 'win' : 'share the win';
  return `${listNames(names.filter((_, seat) => winners.includes(seat)))} ${winners.length > 1 ? together : 'wins'}`;
}

/** Names that begin with fewer of the same letters than this can be told apart however narrow their box. */
const SHARED_START = 3;
/** In other scripts, letters join or combine, so a word can't be split. */
const SPLITTABLE = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{ASCII}]*$/u;

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** A name split where it parts from the most similar of the others, so that the end can be kept when it is cut short. */
export function splitAtDifference(name: string, others: readonly string[]): [start: string, end: string] {
  const shared = Math.max(0, ...others.filter((other) => other !== name).map((other) => sharedLength(name, other)));
  if (shared < SHARED_START || shared === name.length) return [name, ''];
  const wordStart = name.lastIndexOf(' ', shared) + 1;
  const isNearWordStart = wordStart > 0 && shared - wordStart < SHARED_START;
  const at = !isNearWordStart && SPLITTABLE.test(name) ? shared : wordStart;
  return at === 0 ? [name, ''] : [name.slice(0, at), name.slice(at)];
}
