import puppeteer from 'puppeteer-core';
import { type Driver, drivePage, WINDOW } from './driver.ts';

/** Firefox, headless. Playwright drives only a patched build of its own, so this speaks WebDriver BiDi. */
export async function startFirefox(executablePath: string): Promise<Driver> {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, defaultViewport: WINDOW });
  return drivePage(await browser.newPage(), () => browser.close());
}
