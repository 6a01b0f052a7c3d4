import { dayNumber, type MazeOptions, optionsOfDay } from '@taproom/rules/maze';

const DAY_MS = 86_400_000;
const dates = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });

/** The date by this device's calendar, as in 2026-12-25. */
export function today(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The options of today's maze. */
export function todaysOptions(): MazeOptions {
  return optionsOfDay(today());
}

/** A date as in "25 December". */
export function dayInWords(day: string): string {
  return dates.format(dayNumber(day) * DAY_MS);
}
