/** What a person's devices share, and how two copies of it become one. */
import { isToken, MAX_VAULT_LENGTH } from '@taproom/protocol';
import * as v from 'valibot';
import { gameSchema, trimGames } from '../device/memories.ts';
import { isOwn, trimVisits, type Visit, visitSchema } from '../device/visits.ts';
import { seal } from './sealing.ts';

/** Earlier tokens are kept for seats that no list remembers. A room on the list carries its own, whatever this limit. */
const OTHER_TOKENS_KEPT = 10;

const tokenSchema = v.custom<string>(isToken);

/** A vault's contents. All devices enter new rooms with `token`, so they are one person there without conferring. */
export const vaultSchema = v.object({
  token: tokenSchema,
  tokens: v.array(tokenSchema),
  name: v.string(),
  namedAt: v.number(),
  visits: v.array(visitSchema),
  games: v.array(gameSchema),
  /** The keys of vaults that were merged into this one. Someone may have written one down. */
  formerKeys: v.array(v.string()),
});

/** A vault's contents. */
export type Vault = v.InferOutput<typeof vaultSchema>;

/** Where two tokens were used in one room, a seat beats none, and a browser that has its own seat keeps it. */
function betterVisit(own: Visit, shared: Visit): Visit {
  if (own.token === shared.token) return shared.at > own.at ? shared : own;
  return isOwn(own) || (!isOwn(shared) && own.at > shared.at) ? own : shared;
}

/** This browser's copy together with the shared one. */
export function merge(own: Vault, shared: Vault): Vault {
  const visits = new Map(shared.visits.map((visit) => [visit.code, visit]));
  for (const visit of own.visits) visits.set(visit.code, betterVisit(visit, visits.get(visit.code) ?? visit));
  const games = new Map([...shared.games, ...own.games].map((game) => [game.id, game]));
  const tokens = new Set([...shared.tokens, ...own.tokens, ...(own.visits.length > 0 ? [own.token] : [])]);
  tokens.delete(shared.token);
  const { name, namedAt } = own.namedAt > shared.namedAt ? own : shared;
  return {
    token: shared.token,
    tokens: [...tokens].slice(0, OTHER_TOKENS_KEPT),
    name,
    namedAt,
    visits: trimVisits([...visits.values()]),
    games: trimGames([...games.values()]),
    formerKeys: [...new Set([...shared.formerKeys, ...own.formerKeys])],
  };
}

/** A vault as the server stores it, without its oldest games if it would be too large. */
export function sealVault(key: string, vault: Vault): string {
  const sealed = seal(key, vault);
  if (sealed.length <= MAX_VAULT_LENGTH || vault.games.length === 0) return sealed;
  return sealVault(key, { ...vault, games: vault.games.slice(0, Math.floor(vault.games.length * 0.9)) });
}
