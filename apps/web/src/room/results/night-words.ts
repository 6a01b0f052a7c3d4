import type { Night } from '@taproom/rules';
import { listNames } from '../../ui/names.ts';

/** Who has won a night, in a few words. */
export function nightLine({ rows }: Night): string {
  const leaders = rows.filter(({ place, wins }) => place === 1 && wins > 0).map(({ name }) => name);
  if (leaders.length === 0) return 'A night of games';
  return `${listNames(leaders)} ${leaders.length > 1 ? 'share' : 'wins'} the night`;
}

/** The address of a night's card. */
export function nightPath(code: string, { until }: Night): string {
  return `/r/${code}/night/${until}`;
}
