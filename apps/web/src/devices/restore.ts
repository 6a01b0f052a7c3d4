import { isToken } from '@taproom/protocol';
import * as v from 'valibot';
import { keepIdentity } from '../device/identity.ts';
import { keep } from '../device/storage.ts';
import { keepVisits, STAKES, visitSchema } from '../device/visits.ts';

/** Fills an emptied browser from its keepsake. Whatever in it can't be read is left out. */
export function restore(keepsake: string): void {
  const fields = new URLSearchParams(keepsake);
  const field = (name: string): string => fields.get(name) ?? '';
  const tokens = field('tokens').split('.');
  const [token, ...others] = tokens;
  if (!isToken(token)) return;
  const rooms = [...field('rooms').matchAll(/(\w+)-(\d)(\d+)/g)].map(([, code, stake, index], position) => ({
    code,
    stake: STAKES[Number(stake)],
    token: tokens[Number(index)],
    // The order is known but not the times, and any real time is later than these.
    at: -position,
  }));
  keepVisits(rooms.filter((room) => v.is(visitSchema, room)) as v.InferOutput<typeof visitSchema>[]);
  if (field('key')) keep('key', field('key'));
  keepIdentity({ token, tokens: others.filter(isToken), name: field('name'), namedAt: Number(field('named')) || 0 });
}
