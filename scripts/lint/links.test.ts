import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../root.ts';

const read = (file: string) => readFileSync(join(ROOT, file), 'utf8');
const prose = (page: string) => read(page).replace(/^```.*?^```/gms, '');
const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, capture]) => capture);
const linksOf = (page: string) => captures(prose(page), /\]\((?!https?:)([^)]+)\)/g);
/** The anchor that GitHub gives a heading. */
const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

function leadsSomewhere(page: string, link: string) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  if (!existsSync(join(ROOT, target))) return false;
  return !anchor || captures(prose(target), /^#+ (.+)$/gm).some((heading) => anchorOf(heading) === anchor);
}

const files = execFileSync('git', ['ls-files'], { cwd: ROOT, encoding: 'utf8' }).split('\n');
const pages = files.filter((file) => file.endsWith('.md'));

test.each(pages)('every link in %s leads somewhere', (page) => {
  expect(linksOf(page).filter((link) => !leadsSomewhere(page, link))).toEqual([]);
});

test('a missing page or heading leads nowhere', () => {
  const links = ['#manual', 'docs/maze.md#modes', '#modes', 'docs/maze.md#manual', 'maze.md'];
  expect(links.map((link) => leadsSomewhere('README.md', link))).toEqual([true, true, false, false, false]);
});

test('the README links to every page of the manual', () => {
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(pages.filter((page) => page.startsWith('docs/'))));
});

test('every page that the code names exists', () => {
  const sources = files.filter((file) => /\.(tsx?|css|ya?ml|conf)$/.test(file) && !file.includes('fixtures/'));
  const named = sources.flatMap((file) => captures(read(file), /\b(docs\/[\w/-]+\.md)/g));
  expect(named).toContain('docs/protocol.md');
  expect(named.filter((page) => !pages.includes(page))).toEqual([]);
});
