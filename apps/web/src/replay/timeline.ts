import { type GameRecord, itemAt, setUp } from '@taproom/rules';
import type { GameModule } from '../games/game-module.ts';

/** A state is kept after every so many events, which bounds both a seek and the memory. */
const KEYFRAME_EVERY = 32;

type Playable = Pick<GameModule, 'rules' | 'dwell'>;

interface Step {
  /** How many events have happened. */
  readonly events: number;
  readonly dwell: number;
  /** How long those events take at normal speed, in ms. */
  readonly time: number;
}

const OPENING: Step = { events: 0, dwell: 600, time: 0 };

/** A game's record as steps to play, pause on and seek to. Events that take no time join the next step. */
export class Timeline {
  readonly #module: Playable;
  readonly #record: GameRecord;
  readonly #keyframes: unknown[];
  readonly #steps: Step[] = [OPENING];

  constructor(module: Playable, record: GameRecord) {
    this.#module = module;
    this.#record = record;
    let state = setUp(module.rules, record.options, record.players);
    let time = 0;
    this.#keyframes = [state];
    for (const [index, event] of record.events.entries()) {
      state = module.rules.evolve(state, event);
      const events = index + 1;
      const dwell = module.dwell(event, state);
      time += dwell;
      if (events % KEYFRAME_EVERY === 0) this.#keyframes.push(state);
      if (dwell > 0 || events === record.events.length) this.#steps.push({ events, dwell, time });
    }
  }

  /** The last step. The first is 0. */
  get end(): number {
    return this.#steps.length - 1;
  }

  /** How long a step is shown at normal speed, in ms. */
  dwellAt(step: number): number {
    return itemAt(this.#steps, step).dwell;
  }

  /** How many events a step shows. */
  positionAt(step: number): number {
    return itemAt(this.#steps, step).events;
  }

  /** A step's place in words: the time played in a real-time game, otherwise its number. */
  labelAt(step: number): string {
    if (!this.#module.rules.realTime) return String(step);
    const seconds = Math.floor(Math.round(itemAt(this.#steps, step).time) / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  }

  /** The first step that shows at least so many events. */
  stepFor(position: number): number {
    const step = this.#steps.findIndex(({ events }) => events >= position);
    return step < 0 ? this.end : step;
  }

  stateAt(step: number): unknown {
    const events = this.positionAt(step);
    const keyframe = Math.floor(events / KEYFRAME_EVERY);
    return this.#record.events
      .slice(keyframe * KEYFRAME_EVERY, events)
      .reduce((state, event) => this.#module.rules.evolve(state, event), this.#keyframes[keyframe]);
  }
}
