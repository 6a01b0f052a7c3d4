/** What the oldest supported browsers lack, from MDN's compatibility data. */
import { createRequire } from 'node:module';
import type { CompatData, Identifier, SupportStatement } from '@mdn/browser-compat-data/types';
import { OLDEST } from './targets.ts';

const data: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** A global, such as `structuredClone`, or a member of one, such as `Array`'s `at`. */
export interface Feature {
  readonly owner: string | null;
  readonly name: string;
  /** False for a static member such as `Response.json`, which an instance may have a namesake of. */
  readonly isOnPrototype: boolean;
  readonly isTooNew: boolean;
}

function hasBy(version: number, support: SupportStatement | undefined): boolean {
  return [support ?? []]
    .flat()
    .some(({ version_added: since, flags }) => !flags && since && Number.parseFloat(since.replace('≤', '')) <= version);
}

function isTooNew({ __compat }: Identifier): boolean {
  const browsers = Object.keys(OLDEST) as (keyof typeof OLDEST)[];
  return !browsers.every((browser) => hasBy(OLDEST[browser], __compat?.support[browser]));
}

function membersOf(parent: Identifier | undefined): [string, Identifier][] {
  return Object.entries(parent ?? {}).filter(([name]) => name !== '__compat') as [string, Identifier][];
}

/** Every built-in of the language and the browser. */
export function scriptFeatures(): Feature[] {
  return [...membersOf(data.javascript.builtins), ...membersOf(data.api)].flatMap(([owner, global]) => [
    { owner: null, name: owner, isOnPrototype: false, isTooNew: isTooNew(global) },
    ...membersOf(global).map(([name, member]) => ({
      owner,
      name: name.replace(/_static$/, ''),
      isOnPrototype: !name.endsWith('_static'),
      isTooNew: isTooNew(member),
    })),
  ]);
}

/** The CSS that is too new, as it is written: `translate:`, `:has(`, `@container`, `color-mix(`, `display:math`. */
export function tooNewCss(): string[] {
  const { properties, selectors, types, 'at-rules': atRules } = data.css;
  const namesIn = (parent: Identifier | undefined): string[] =>
    membersOf(parent).flatMap(([name, feature]) => (isTooNew(feature) ? [name] : []));
  return [
    ...namesIn(properties).map((name) => `${name}:`),
    ...membersOf(properties).flatMap(([name, values]) =>
      isTooNew(values) ? [] : namesIn(values).map((value) => `${name}:${value}`),
    ),
    ...namesIn(selectors).map((name) => `:${name}`),
    ...namesIn(atRules).map((name) => `@${name}`),
    ...[types, types?.color].flatMap(namesIn).map((name) => `${name}(`),
  ];
}
