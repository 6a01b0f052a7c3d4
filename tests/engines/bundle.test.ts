/** Reads the built app for anything that the oldest supported browsers lack, on paths that no journey takes too. */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import postcss from 'postcss';
import { expect, test } from 'vitest';
import { scriptFeatures, tooNewCss } from '../../scripts/old-browsers/too-new.ts';
import { taproomPath } from '../support/server.ts';

const folder = join(dirname(taproomPath), 'web/assets');
const built = (ending: string) =>
  readdirSync(folder).flatMap((name) =>
    name.endsWith(ending) ? [[name, readFileSync(join(folder, name), 'utf8')]] : [],
  );

/** Supplied by apps/web/src/old-browsers. */
const FILLED = [
  'at',
  'findLast',
  'findLastIndex',
  'toReversed',
  'toSorted',
  'toSpliced',
  'with',
  'Object.hasOwn',
  'throwIfAborted',
  'showModal',
];
/** Used only after a test that they are there. */
const GUARDED = [
  'navigator.connection',
  'navigator.setAppBadge',
  'navigator.share',
  'navigator.userActivation',
  'navigator.vibrate',
  'navigator.wakeLock',
  'Notification',
  'Notification.permission',
  'Notification.requestPermission',
  'getNotifications',
  'showNotification',
];
/** In a library, on a path that the app never takes. */
const UNREACHED = ['startViewTransition', 'requestSubmit', 'WebTransport'];
/** Ours or a library's, and only named like a built-in. */
const NAMESAKES = ['resize', 'sync', 'take'];

/** Given a fallback by scripts/old-browsers/css-fallbacks.ts. */
const WITH_FALLBACK = [
  ':has',
  '@container',
  'container-type:',
  'color-mix(',
  'translate:',
  'rotate:',
  'scale:',
  'overflow-wrap:anywhere',
];
/** Finishing touches, without which a page works as well. */
const COSMETIC =
  /^(:?-(webkit|moz)-|:backdrop|:focus-visible|accent-color:|align-\w+:(start|end)|contain[:-]|content-visibility:|cursor:|resize:|scrollbar-|text-wrap:|overscroll-|user-select:all)/;

/** The built-ins that a script seems to use: `new Global`, `global()`, `Global.member` and `.method()`. */
function tooNewIn(script: string, features = scriptFeatures()) {
  const words = (pattern: RegExp) => new Set(Array.from(script.matchAll(pattern), ([, word]) => word));
  const globals = words(/(?:\bnew |(?<![\w$.#`"']))([A-Z]\w{3,}(?=[.(])|[a-z]+[A-Z]\w+(?=\())/g);
  const members = words(/\b((?:[A-Z]\w+|navigator|crypto|document)\.\w+)/g);
  const methods = words(/(?<!\.\.)\.(\w+)\(/g);
  const established = new Set(features.filter(({ isTooNew }) => !isTooNew).map(({ name }) => name));
  const found = features.flatMap(({ owner, name, isTooNew }) => {
    if (!isTooNew) return [];
    if (!owner) return globals.has(name) ? [name] : [];
    const path = [`${owner}.${name}`, `${owner.toLowerCase()}.${name}`].find((written) => members.has(written));
    if (path) return [path];
    return methods.has(name) && established.has(owner) && !established.has(name) ? [name] : [];
  });
  return [...new Set(found)];
}

test('the search finds a new global, a new static member and a new method', () => {
  const script = 'new OffscreenCanvas(1,1);structuredClone(a);AbortSignal.timeout(5);a.requestSubmit();a.map(b)';
  expect(tooNewIn(script).sort()).toEqual([
    'AbortSignal.timeout',
    'OffscreenCanvas',
    'requestSubmit',
    'structuredClone',
  ]);
});

test('scripts use no built-in that is too new', () => {
  const used = tooNewIn(
    built('.js')
      .map(([, script]) => script)
      .join('\n'),
  );
  expect(used.filter((name) => ![...FILLED, ...GUARDED, ...UNREACHED, ...NAMESAKES].includes(name))).toEqual([]);
});

test('no pattern looks behind, which Safari cannot before 16.4', () => {
  const found = built('.js').flatMap(([name, script]) =>
    (script.match(/\(\?<[=!].{0,30}/g) ?? []).map((at) => `${name}: ${at}`),
  );
  expect(found).toEqual([]);
});

test('style sheets use nothing too new without a fallback', () => {
  const written = new Set<string>();
  const note = (text: string, pattern: RegExp) => {
    for (const match of text.match(pattern) ?? []) written.add(match);
  };
  for (const [, css] of built('.css')) {
    postcss.parse(css).walk((node) => {
      if (node.type === 'atrule') written.add(`@${node.name}`);
      if (node.type === 'atrule' && node.name === 'media') note(node.params, /[<>]/g);
      if (node.type === 'rule') note(node.selector, /:[\w-]+|&/g);
      if (node.type !== 'decl') return;
      written.add(`${node.prop}:`).add(`${node.prop}:${node.value}`);
      note(node.value.replace(/var\(--(\w+), ?1\1\)/g, ''), /[\w-]+\(|(?<=\d)[a-z]+\b/g);
    });
  }
  const units = [...written].filter((word) => /^([dsl]v(w|h|i|b|min|max)|cq\w+|r?lh)$/.test(word));
  const used = [...tooNewCss(), '&', '<', '>', ...units].filter((feature) => written.has(feature));
  expect(used.filter((feature) => !COSMETIC.test(feature)).sort()).toEqual(WITH_FALLBACK.toSorted());
});
