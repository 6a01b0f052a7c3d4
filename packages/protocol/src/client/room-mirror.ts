import { applyEntry, type Entry, type Game, gameOf, isRoomEvent, type Room } from '@taproom/rules';

/** What a mirror reports. */
export interface MirrorListener {
  /** `entry` is null when the whole state was replaced. */
  onRoom(room: Room, game: Game, entry: Entry | null): void;
  /** An entry was missed, or rules failed to load: only a fresh view can mend it. */
  onLost(): void;
}

/** A copy of a room, folded from the server's messages. It holds them, in order, while a game's rules load. */
export class RoomMirror {
  readonly #loadGame: (id: string) => Promise<Game>;
  readonly #listener: MirrorListener;
  readonly #games = new Map<string, Game>();
  readonly #steps: { readonly game: string | undefined; run(): void }[] = [];
  #isBusy = false;
  #room: Room | null = null;

  constructor(loadGame: (id: string) => Promise<Game>, listener: MirrorListener) {
    this.#loadGame = loadGame;
    this.#listener = listener;
  }

  /** Replaces the state. */
  replace(view: Room): void {
    this.#enqueue(view.game, () => this.#show(view, null));
  }

  /** Folds the next entry in. */
  apply(entry: Entry): void {
    const switched = entry.events.filter(isRoomEvent).find((event) => event.type === 'room.configured');
    this.#enqueue(switched?.game, () => {
      const room = this.#room;
      if (!room || entry.seq <= room.seq) return;
      if (entry.seq > room.seq + 1) return this.#listener.onLost();
      this.#show(
        applyEntry(room, entry, (id) => this.#games.get(id)),
        entry,
      );
    });
  }

  /** Runs `step` once everything received so far is in the state. */
  afterwards(step: () => void): void {
    this.#enqueue(undefined, step);
  }

  #show(room: Room, entry: Entry | null): void {
    this.#room = room;
    this.#listener.onRoom(
      room,
      gameOf(room, (id) => this.#games.get(id)),
      entry,
    );
  }

  #enqueue(game: string | undefined, run: () => void): void {
    this.#steps.push({ game, run });
    if (!this.#isBusy) void this.#drain();
  }

  async #drain(): Promise<void> {
    this.#isBusy = true;
    for (let step = this.#steps.shift(); step; step = this.#steps.shift()) {
      try {
        if (step.game !== undefined && !this.#games.has(step.game)) {
          this.#games.set(step.game, await this.#loadGame(step.game));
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
