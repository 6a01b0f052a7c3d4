import { expect } from 'vitest';
import { check } from '../check.ts';
import { parseAim } from '../darts/board/target.ts';
import { darts } from '../darts/x01/x01.ts';

/** A game in which every event is held to the schema and to `admits`. A random source of 0 gives no scatter. */
export function beginGame(rules, seats, options = {}, random = () => 0, seatOptions = []) {
  const context = { random, automated: [] };
  const entrants = Array.from({ length: seats }, (_, seat) => ({
    bot: null,
    options: check(rules.seatOptionsSchema, seatOptions[seat] ?? {}, 'options').value,
  }));
  const game = {
    state: rules.setup(check(rules.optionsSchema, { order: 'seats', ...options }, 'options').value, entrants),
    events: [],
    context,
    standing: () => rules.standing(game.state),
    judge: (seat, move) => rules.decide(game.state, seat, { type: 'throw', ...move }, context),
    take(events) {
      for (const event of events) {
        expect(check(rules.eventSchema, JSON.parse(JSON.stringify(event)), 'event').value).toEqual(event);
        expect(rules.admits(game.state, event)).toBe(true);
        game.state = rules.evolve(game.state, event);
        game.events.push(event);
      }
      return game;
    },
    throw(...targets) {
      for (const target of targets) {
        const move = typeof target === 'string' ? { target } : { aim: { x: 0, y: target } };
        game.take(game.judge(game.standing().turn, move).value);
      }
      return game;
    },
    /** Throws a steady hand that is held on one target, and has swayed to another when it lets go. */
    sway(held, released) {
      const spotOf = (target) => {
        const [x, y] = parseAim(target).value.aim;
        return { x, y };
      };
      return game.take(game.judge(game.standing().turn, { held: spotOf(held), aim: spotOf(released) }).value);
    },
    /** Makes moves for whoever is on turn. A number is a visit's total, and text a dart on a real board. */
    enter(...entries) {
      for (const entry of entries) {
        const move =
          { number: { type: 'visit', total: entry }, string: { type: 'dart', hit: entry } }[typeof entry] ?? entry;
        const decision = game.judge(game.standing().turn ?? 0, move);
        expect(decision.error).toBeUndefined();
        game.take(decision.value);
      }
      return game;
    },
    resign: (seat) => game.take(rules.resign(game.state, seat, context).value),
    timeOut: () => game.take(rules.timeOut(game.state, context)),
  };
  return game.take(rules.open(game.state, context).value);
}

/** A game of x01. */
export const begin = (...settings) => beginGame(darts, ...settings);
