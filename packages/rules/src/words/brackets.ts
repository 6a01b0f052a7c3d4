/**
 * The edge between a tile game's rules, where a tile is one character, and everything that is stored or sent, where a
 * tile of two letters is in brackets. Only Spanish states differ on the two sides.
 */
import type { Game, Tagged } from '../game.ts';
import { accept, type Result, refuse } from '../result.ts';
import { fromBrackets, spell, toBrackets } from './digraphs.ts';
import { tileSetOf } from './tile-set.ts';

type Converter = <Value>(value: Value) => Value;

/** Converts every string in some JSON. A state shares most of its parts with the one before, so each is converted once. */
function converter(convertText: (text: string) => string): Converter {
  const known = new WeakMap<object, unknown>();
  function convert(value: unknown): unknown {
    if (typeof value === 'string') return convertText(value);
    if (typeof value !== 'object' || value === null) return value;
    if (known.has(value)) return known.get(value);
    const entries = Object.entries(value);
    const parts = entries.map(([key, part]) => [key, convert(part)] as const);
    const isSame = parts.every(([, part], index) => part === entries[index]?.[1]);
    const copy = Array.isArray(value) ? parts.map(([, part]) => part) : Object.fromEntries(parts);
    known.set(value, isSame ? value : copy);
    return isSame ? value : copy;
  }
  return convert as Converter;
}

/** A state, move or event from outside, with one character for each tile. The same object always gives the same one. */
export const packed: Converter = /* @__PURE__ */ converter(fromBrackets);

/** A state, move or event as it is stored and sent. */
export const bracketed: Converter = /* @__PURE__ */ converter(toBrackets);

type TileState = Parameters<typeof tileSetOf>[0];

/** Rules that are written for one character a tile, as a game whose states, moves and events use brackets. */
export function withBrackets<State extends TileState, Move extends Tagged, Event extends Tagged, Options, Seat, Data>(
  rules: Game<State, Move, Event, Options, Seat, Data>,
): Game<State, Move, Event, Options, Seat, Data> {
  const inward = (state: State): State => (tileSetOf(state).hasDigraphs ? packed(state) : state);
  const outward = (state: State): State => (tileSetOf(state).hasDigraphs ? bracketed(state) : state);
  const decided = (decision: Result<Event[]>): Result<Event[]> =>
    decision.ok ? accept(bracketed(decision.value)) : refuse(decision.error.code, spell(decision.error.message));
  const { bot, timeOut, wake, latestMoves } = rules;
  return {
    ...rules,
    open: (state, context) => decided(rules.open(inward(state), context)),
    decide: (state, seat, move, context) => decided(rules.decide(inward(state), seat, packed(move), context)),
    resign: (state, seat, context) => decided(rules.resign(inward(state), seat, context)),
    evolve: (state, event) =>
      outward(rules.evolve(inward(state), tileSetOf(state).hasDigraphs ? packed(event) : event)),
    admits: (state, event) => rules.admits(inward(state), packed(event)),
    result: (state) => rules.result(inward(state)),
    view: (state, viewer) => outward(rules.view(inward(state), viewer)),
    redact: (event, viewer) => bracketed(rules.redact(packed(event), viewer)),
    ...(bot && { bot: { ...bot, choose: (view, ...rest) => bracketed(bot.choose(inward(view), ...rest)) } }),
    ...(timeOut && { timeOut: (state, context) => bracketed(timeOut(inward(state), context)) }),
    ...(wake && { wake: (state, context) => bracketed(wake(inward(state), context)) }),
    ...(latestMoves && { latestMoves: (view, limit) => latestMoves(inward(view), limit) }),
  };
}
