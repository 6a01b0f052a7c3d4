/** The little that a journey needs from a browser. Each engine supplies it in its own way. */
export interface Driver {
  /** Goes to an address, and waits for the page to load. */
  open(url: string): Promise<unknown>;
  /** The value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  /** A real click, which counts as a user's gesture. */
  click(x: number, y: number): Promise<unknown>;
  /** Real key presses, one for each character. */
  type(text: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

/** A phone's shape, as narrow as every engine's window will go. */
export const WINDOW = { width: 500, height: 800 };

/** What Playwright's pages and Puppeteer's have in common. */
interface CommonPage extends Pick<Driver, 'evaluate' | 'screenshot'> {
  goto: Driver['open'];
  mouse: Pick<Driver, 'click'>;
  keyboard: Pick<Driver, 'type'>;
}

/** A driver for a page of either. */
export function drivePage(page: CommonPage, close: Driver['close']): Driver {
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close,
  };
}
