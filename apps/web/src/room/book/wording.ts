/** How the book writes games, dates and numbers. */
import { findListing } from '../../games/registry.ts';

const days = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const figures = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 1 });
const ordinals = new Intl.PluralRules('en-GB', { type: 'ordinal' });
const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** A game's title, from its id. */
export function titleOf(game: string): string {
  return findListing(game)?.title ?? game;
}

/** The day of a time in ms since the epoch, as this device writes dates. */
export function dayOf(time: number): string {
  return days.format(time);
}

/** A number to at most one decimal place. */
export function figureOf(value: number): string {
  return figures.format(value);
}

/** "1 game", "2 games". */
export function countOf(count: number, noun: string): string {
  return `${figureOf(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** "1st", "2nd". */
export function ordinalOf(place: number): string {
  return `${place}${ORDINAL_ENDINGS[ordinals.select(place)] ?? 'th'}`;
}
