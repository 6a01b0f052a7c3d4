import {
  applyToView,
  catalogOf,
  type Entry,
  type Game,
  isRoomEvent,
  type RoomView,
  type RulesName,
  rulesInPlay,
} from '@taproom/rules';

/** Fetches one version of a game's rules, or the latest. */
export type LoadGame = (id: string, version?: number) => Promise<Game>;

/** What a mirror reports. */
export interface MirrorListener {
  /** `game` is null in the lobby. `entry` is null when the whole state was replaced. */
  onRoom(room: RoomView, game: Game | null, entry: Entry | null): void;
  /** An entry was missed, or rules failed to load: the copy is unusable until `replace` gives it a fresh view. */
  onLost(): void;
}

interface Step {
  readonly needs: readonly RulesName[];
  run(): void;
}

/** A copy of a room, folded from the server's messages. It holds them, in order, while a game's rules load. */
export class RoomMirror {
  readonly #loadGame: LoadGame;
  readonly #listener: MirrorListener;
  readonly #games: Game[] = [];
  readonly #steps: Step[] = [];
  #catalog = catalogOf([]);
  #isBusy = false;
  #room: RoomView | null = null;

  constructor(loadGame: LoadGame, listener: MirrorListener) {
    this.#loadGame = loadGame;
    this.#listener = listener;
  }

  /** Replaces the state. */
  replace(view: RoomView): void {
    this.#enqueue([{ game: view.game, rules: view.match?.rules }], () => this.#show(view, null));
  }

  /** Folds the next entry in. */
  apply(entry: Entry): void {
    const needs = entry.events
      .filter(isRoomEvent)
      .filter((event) => event.type === 'room.configured' || event.type === 'room.started');
    this.#enqueue(needs, () => {
      const room = this.#room;
      if (!room || entry.seq <= room.seq) return;
      if (entry.seq > room.seq + 1) return this.#listener.onLost();
      this.#show(applyToView(room, entry, this.#catalog), entry);
    });
  }

  /** Runs `step` once everything received so far is in the state. */
  afterwards(step: () => void): void {
    this.#enqueue([], step);
  }

  #show(room: RoomView, entry: Entry | null): void {
    this.#room = room;
    this.#listener.onRoom(room, room.match && rulesInPlay(room, this.#catalog), entry);
  }

  #enqueue(needs: Step['needs'], run: () => void): void {
    this.#steps.push({ needs, run });
    if (!this.#isBusy) void this.#drain();
  }

  async #drain(): Promise<void> {
    this.#isBusy = true;
    for (let step = this.#steps.shift(); step; step = this.#steps.shift()) {
      try {
        for (const { game, rules } of step.needs) {
          if (this.#catalog(game, rules)) continue;
          this.#games.push(await this.#loadGame(game, rules));
          this.#catalog = catalogOf(this.#games);
        }
        step.run();
      } catch {
        this.#room = null;
        this.#listener.onLost();
      }
    }
    this.#isBusy = false;
  }
}
