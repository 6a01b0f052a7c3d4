/** What `aim` and `simulate` share in reading their options. */

/** The number that was typed, or NaN for a schema to refuse. `Number` alone reads an empty string as 0. */
export function typedNumber(text: string): number {
  return /^[+-]?(\d+\.?\d*|\.\d+)(e\d+)?$/i.test(text.trim()) ? Number(text) : Number.NaN;
}
