/** What every benchmark uses to measure and to print. */

/** The CPU time that some work takes, in ms. Unlike the time on the clock, it leaves out other programs' work. */
export function cpuMs(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The mean of some numbers. */
export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** A target as a table's cell. A miss makes the run fail. */
export function target(description: string, met: boolean): string {
  if (!met) process.exitCode = 1;
  return `${description}: ${met ? 'met' : 'MISSED'}`;
}

/** Prints a Markdown table, whose columns are the rows' keys. */
export function printTable(title: string, rows: readonly Record<string, string | number>[]): void {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const lines = [columns, columns.map(() => '---'), ...rows.map((row) => columns.map((column) => row[column] ?? ''))];
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}
