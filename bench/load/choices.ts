/** Settings that shorten a benchmark while tuning. */

/** Those of some names that an environment variable lists, with commas between; all of them if it is unset. */
export function chosen<Name extends string>(variable: string, choices: Readonly<Record<Name, unknown>>): Name[] {
  const names = Object.keys(choices) as Name[];
  const listed = process.env[variable]?.split(',').filter(Boolean) ?? [];
  const unknown = listed.find((name) => !Object.hasOwn(choices, name));
  if (unknown !== undefined) throw new Error(`${variable} names ${unknown}. Choose from ${names.join(', ')}.`);
  return listed.length > 0 ? names.filter((name) => listed.includes(name)) : names;
}

/** The count in an environment variable, or the usual one. */
export function countIn(variable: string, usual: number): number {
  const count = Number(process.env[variable] || usual);
  if (!Number.isInteger(count) || count < 1) throw new Error(`${variable} must be a whole number above 0.`);
  return count;
}
