import { writeFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import type { Driver } from './driver.ts';

const PATIENCE = { timeout: 30_000, intervals: [50] };

/** Runs in the page. The middle of the first control whose name matches, if it is enabled, uncovered and at rest. */
function aimAt(pattern: string) {
  const front = [...document.querySelectorAll('dialog[open]')].pop() ?? document;
  const control = [...front.querySelectorAll<HTMLElement>('button, a, label, summary, input')].find(
    (element) =>
      new RegExp(pattern).test((element.getAttribute('aria-label') ?? element.textContent).trim()) &&
      !element.matches(':disabled'),
  );
  if (!control) return 'missing';
  if (document.querySelector('[data-settling]')) return 'guarded against a double tap';
  // A sheet fades in as it rises, which shows even before an engine lists the animation as running.
  if (front !== document && getComputedStyle(front as Element).opacity !== '1') return 'moving';
  control.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = control.getBoundingClientRect();
  const point = [Math.round(left + width / 2), Math.round(top + height / 2)] as const;
  if (
    document
      .getAnimations()
      .some(({ playState, effect }) => playState === 'running' && (effect as KeyframeEffect).target.contains(control))
  )
    return 'moving';
  return control.contains(document.elementFromPoint(...point)) ? point : 'covered';
}

/** Someone at a browser, who waits for what they need to appear. */
export class Visitor {
  readonly driver: Driver;
  readonly #engine: string;

  constructor(driver: Driver, engine: string) {
    this.driver = driver;
    this.#engine = engine;
  }

  /** Runs a function in the page, with an argument that survives JSON. */
  run<Argument, Value>(inPage: (argument: Argument) => Value, argument?: Argument) {
    return this.driver.evaluate(`(${inPage})(${JSON.stringify(argument)})`) as Promise<Value>;
  }

  /** Waits for the page's text, or one part's, to match. A page that is reloading has none yet. */
  async sees(text: RegExp, selector = 'body', timeout = PATIENCE.timeout) {
    const read = () => this.run((part) => document.querySelector<HTMLElement>(part)?.textContent ?? '', selector);
    await expect.poll(() => read().catch(String), { ...PATIENCE, timeout }).toMatch(text);
  }

  /** Clicks a control by its name, once it has been in the same place twice running. */
  async taps(name: RegExp) {
    let last: ReturnType<typeof aimAt>;
    await expect(async () => {
      const before = last;
      last = await this.run(aimAt, name.source);
      expect(last, `the control ${name}`).toEqual([before?.[0], before?.[1]]);
    }).toPass(PATIENCE);
    await this.driver.click(...(last as [number, number]));
  }

  /** Where an element is, once it is on the page. */
  async boxOf(selector: string): Promise<DOMRect> {
    const measure = () =>
      this.run((part) => document.querySelector(part)?.getBoundingClientRect().toJSON() ?? null, selector);
    await expect.poll(measure, { ...PATIENCE, message: selector }).not.toBe(null);
    return measure();
  }

  /** Saves a picture of the page, when SCREENSHOTS names a folder for them. */
  async picture(name: string) {
    const folder = process.env.SCREENSHOTS;
    if (folder) await writeFile(`${folder}/${name}-${this.#engine}.png`, await this.driver.screenshot());
  }
}
