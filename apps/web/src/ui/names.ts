const list = new Intl.ListFormat('en-GB');

/** Wraps a name so that a right-to-left one can't reorder the sentence around it. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}

/** Names as a phrase: "Ann, Bo and Cy". */
export function listNames(names: readonly string[]): string {
  return list.format(names.map(isolate));
}

/** Who won, in a few words. */
export function resultLine(names: readonly string[], winners: readonly number[]): string {
  if (winners.length === 0) return 'Game over';
  return `${listNames(names.filter((_, seat) => winners.includes(seat)))} ${winners.length > 1 ? 'share the win' : 'wins'}`;
}
