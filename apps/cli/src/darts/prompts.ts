import { createInterface } from 'node:readline';
import type { Result } from '@taproom/rules';

/** Thrown by a question when there is no more input. */
export class EndOfInput extends Error {}

/** Questions at a terminal, or answered from a pipe. */
export class Prompts {
  readonly #reader = createInterface({ input: process.stdin, output: process.stdout });
  // The iterator keeps lines that arrive before their question, which `question` would drop.
  readonly #lines = this.#reader[Symbol.asyncIterator]();
  #isClosed = false;

  constructor() {
    this.#reader.once('close', () => {
      this.#isClosed = true;
    });
  }

  /** Asks until `read` accepts the answer, saying what was wrong each time. */
  async ask<Value>(question: string, read: (answer: string) => Result<Value>): Promise<Value> {
    for (;;) {
      this.#show(`${question} `);
      const line = await this.#lines.next();
      if (line.done || !process.stdin.isTTY) console.log();
      if (line.done) throw new EndOfInput();
      const answer = read(line.value.trim());
      if (answer.ok) return answer.value;
      console.log(answer.error.message);
    }
  }

  close(): void {
    this.#reader.close();
  }

  #show(prompt: string): void {
    if (this.#isClosed) process.stdout.write(prompt);
    else {
      this.#reader.setPrompt(prompt);
      this.#reader.prompt();
    }
  }
}
