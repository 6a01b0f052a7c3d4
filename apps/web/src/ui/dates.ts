const DAY_MS = 86_400_000;

/** A time in the reader's own zone and style, with as much of the date as it needs: "14:05", "Thu 14:05", "7 Jan, 14:05". */
export function whenInWords(time: number, now: number): string {
  const clock = { hour: 'numeric', minute: '2-digit' } as const;
  const isToday = new Date(time).toDateString() === new Date(now).toDateString();
  const date =
    time - now < 6 * DAY_MS ? ({ weekday: 'short' } as const) : ({ day: 'numeric', month: 'short' } as const);
  return new Intl.DateTimeFormat(undefined, isToday ? clock : { ...date, ...clock }).format(time);
}

/** A length of time in its largest whole unit: "45 s", "5 min", "4 hours", "3 days". */
export function spanInWords(seconds: number): string {
  const count = (length: number, unit: string): string => `${seconds / length} ${unit}${seconds === length ? '' : 's'}`;
  if (seconds % 86_400 === 0) return count(86_400, 'day');
  if (seconds % 3600 === 0) return count(3600, 'hour');
  return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}
