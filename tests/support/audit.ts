import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';
import { picture } from './browser.ts';
import { layoutFaults } from './layout.ts';

/** The last is the one that a page is left at. */
const SIZES = [
  [1920, 1080],
  [1280, 720],
  [768, 1024],
  [320, 568],
  [390, 664],
];

/** The two schemes differ only in colour, so the rules about anything else need to run just once. */
const AXE_RUNS = {
  1280: { colorScheme: 'dark', rules: ['color-contrast', 'link-in-text-block'] },
  390: { colorScheme: 'light', rules: undefined },
} as const;

/** A device for `audit`. */
export const STILL = { viewport: { width: 390, height: 664 }, reducedMotion: 'reduce' } as const;

/** Runs in the page. */
async function axeFaults(rules: string[] | undefined) {
  const { violations } = await window.axe.run({ runOnly: rules, resultTypes: ['violations'], preload: false });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 150)} ${failureSummary}`),
  );
}

/** Runs in the page: whatever has an animation or a transition longer than a millisecond. */
function movingParts() {
  return [...document.querySelectorAll('body *')]
    .filter((element) => {
      const { animationDuration, transitionDuration } = getComputedStyle(element);
      return `${animationDuration},${transitionDuration}`.split(',').some((time) => Number.parseFloat(time) > 0.001);
    })
    .map((element) => element.cloneNode().outerHTML);
}

/** Runs in the page. Layout follows a new size within a frame. */
async function settle() {
  await document.fonts.ready;
  do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  while (document.getAnimations().some(({ playState }) => playState === 'running'));
}

/** Checks a screen's layout at every width, that axe finds nothing light or dark, and that it keeps still if asked to. */
export async function audit(page: Page, screen: string) {
  // The security policy would block a script tag.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const faults = [];
  for (const [width, height] of SIZES) {
    const run = AXE_RUNS[width];
    await page.setViewportSize({ width, height });
    if (run) await page.emulateMedia({ colorScheme: run.colorScheme });
    await page.evaluate(settle);
    const found = [...(await page.evaluate(layoutFaults)), ...(run ? await page.evaluate(axeFaults, run.rules) : [])];
    faults.push(...found.map((fault) => `${width}: ${fault}`));
    await picture(page, `${screen}-${width}`);
  }
  expect.soft([...faults, ...(await page.evaluate(movingParts))], screen).toEqual([]);
}
