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
