/** A day's maze is the sprint whose seed is the date's digits, such as 20261225. Each browser goes by its own calendar. */
import type { MazeOptions } from './schemas.ts';

const HOUR_MS = 3_600_000;
/** A date is today somewhere from 14 hours before its midnight in Greenwich to 36 after. Each end has an hour's grace. */
const SPAN_MS = { from: -15 * HOUR_MS, to: 37 * HOUR_MS };
const DATE_DIGITS = /^(2\d{3})(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])$/;
const MARCH_OF_YEAR_0_TO_1970 = 719_468;

/** Days since 1970. Years are counted from March, which puts the leap day last. */
function daysTo(year: number, month: number, date: number): number {
  const years = month > 2 ? year : year - 1;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  const intoYear = Math.floor((153 * ((month + 9) % 12) + 2) / 5) + date - 1;
  return years * 365 + leapDays + intoYear - MARCH_OF_YEAR_0_TO_1970;
}

/** A day, written as in 2026-12-25, as a count of days since 1970. */
export function dayNumber(day: string): number {
  const [year = 0, month = 0, date = 0] = day.split('-').map(Number);
  return daysTo(year, month, date);
}

/** The options of a day's maze. */
export function optionsOfDay(day: string): MazeOptions {
  return { mode: 'sprint', maze: 0, seed: Number(day.replaceAll('-', '')), gentle: false, rival: null };
}

/** The day whose maze these options give, or null. */
export function dayOf({ mode, seed, gentle }: MazeOptions): string | null {
  const [, year, month, date] = DATE_DIGITS.exec(String(seed)) ?? [];
  if (mode !== 'sprint' || gentle || !date) return null;
  const day = `${year}-${month}-${date}`;
  const firstOfNextMonth = daysTo(Number(year), Number(month) + 1, 1);
  return dayNumber(day) < firstOfNextMonth ? day : null;
}

/** Whether it is that day somewhere at a time. */
export function isDuring(day: string, time: number): boolean {
  const sinceMidnight = time - dayNumber(day) * 24 * HOUR_MS;
  return sinceMidnight >= SPAN_MS.from && sinceMidnight <= SPAN_MS.to;
}
