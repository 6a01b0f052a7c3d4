/** What every reader of typed text shares. */

/** Text without what keyboards and word processors slip in: wide letters, odd spaces, invisible marks, `…` for dots. */
export function tidy(text: string): string {
  return text.normalize('NFKC').replace(/\p{Cf}/gu, '');
}

/** Letters with only their blanks in lower case. A word all in lower case, or a Capitalised one, holds none. */
export function readCase(letters: string): string {
  return /^[A-Z]?[^A-Z]*$/.test(letters) ? letters.toUpperCase() : letters;
}

/** Someone's text, short enough for a message. */
export function quoted(text: string): string {
  const shown = text.replace(/\p{Cc}+/gu, ' ').trim();
  return `"${shown.length > 30 ? `${shown.slice(0, 30)}…` : shown}"`;
}
