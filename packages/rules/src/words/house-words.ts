/** The words that a room's players have voted in, which stay allowed in its later games in that language. */
import * as v from 'valibot';
import type { WordsEvent } from './schemas.ts';
import type { WordsState } from './state.ts';
import { tileSetOf } from './tile-set.ts';

/** How many a room keeps for each language. The oldest are forgotten first. */
export const HOUSE_WORDS_KEPT = 200;

const memorySchema = v.fallback(v.record(v.string(), v.array(v.string())), {});

/** A room's own words in a game's language. */
export function houseWords(memory: unknown, state: WordsState): string[] {
  return v.parse(memorySchema, memory)[tileSetOf(state).language] ?? [];
}

/** Adds the words that a vote has just allowed. One that nobody was there to vote on lasts only for its game. */
export function remember(memory: unknown, event: WordsEvent, before: WordsState, after: WordsState): unknown {
  const voted = event.type === 'vote' ? after.allowed.slice(before.allowed.length) : [];
  if (voted.length === 0) return memory;
  const words = [...new Set([...houseWords(memory, after), ...voted])].slice(-HOUSE_WORDS_KEPT);
  return { ...v.parse(memorySchema, memory), [tileSetOf(after).language]: words };
}
