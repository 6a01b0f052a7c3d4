import type { Browser } from '@playwright/test';
import { type Feature, scriptFeatures } from '../../scripts/old-browsers/too-new.ts';
import { type Driver, drivePage, WINDOW } from './driver.ts';

/** The CSS that has fallbacks. Misspelt, it is ignored as an old browser ignores it. */
const NEW_CSS =
  /(?<=@)container|container-type|(?<=\d)(?:cq[a-z]+|dvh|lh)|(?<=:)has(?=\()|color-mix|(?<=[{;(]|^)(?:translate|rotate|scale|contain)(?=:)/g;

/** Runs in pages and workers, before their own scripts. */
function forget(features: Feature[], newCss: string) {
  // Members go before the global that they are found through.
  for (const { owner, name, isOnPrototype } of features.reverse()) {
    const holder = owner === 'TypedArray' ? Object.getPrototypeOf(Int8Array) : globalThis[owner];
    for (const place of owner && owner !== 'Window' ? [holder, isOnPrototype && holder?.prototype] : [globalThis]) {
      if (place) Reflect.deleteProperty(place, name);
    }
  }
  if (!globalThis.CSS) return;
  const { supports } = CSS;
  CSS.supports = (condition) => supports(condition.replace(new RegExp(newCss, 'g'), 'x$&'));
}

/** Today's Chromium without the built-ins and the CSS that any of the oldest supported browsers lacks. */
export async function startAgedChromium(browser: Browser): Promise<Driver> {
  const tooNew = scriptFeatures().filter(({ isTooNew }) => isTooNew);
  const ageing = `(${forget})(${JSON.stringify(tooNew)}, ${JSON.stringify(NEW_CSS.source)});`;
  const context = await browser.newContext({ viewport: WINDOW });
  await context.addInitScript(ageing);
  await context.route(/\/assets\/(worker-.*\.js|.*\.css)$/, async (route) => {
    const response = await route.fetch();
    const text = await response.text();
    await route.fulfill({
      response,
      body: response.url().endsWith('.js') ? ageing + text : text.replace(NEW_CSS, 'x$&'),
    });
  });
  return drivePage(await context.newPage(), () => context.close());
}
