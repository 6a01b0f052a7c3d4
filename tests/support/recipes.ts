import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/root.ts';

/** A file from deploy/, with some of its text swapped. It throws if any of that text has gone. */
export function recipe(name: string, swaps: Readonly<Record<string, string>>): string {
  let text = readFileSync(join(ROOT, 'deploy', name), 'utf8');
  for (const [from, to] of Object.entries(swaps)) {
    if (!text.includes(from)) throw new Error(`deploy/${name} no longer holds "${from}".`);
    text = text.replaceAll(from, () => to);
  }
  return text;
}
