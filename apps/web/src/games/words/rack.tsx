import { HIDDEN, tileValue } from '@taproom/rules/words';
import type { CSSProperties, KeyboardEvent, ReactNode } from 'react';
import { Icon } from '../../ui/icon.tsx';
import { nameOf } from '../../ui/names.ts';
import type { TablePlayer } from '../game-module.ts';
import { reorder, tapTile } from './draft.ts';
import { Named } from './named.tsx';
import styles from './rack.module.css';
import { Tile, tileName } from './tile.tsx';
import { useTileSet } from './tile-set-context.ts';
import type { Drag } from './use-drag.ts';
import type { Hand } from './use-turn.ts';

const SLIDES: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

function inSlot(slot: number): CSSProperties {
  return { '--slot': slot } as CSSProperties;
}

interface RackProps {
  readonly turn: Hand;
  readonly drag: Drag;
  readonly board: string;
}

/** The player's own tiles, to tap or drag. Shift and an arrow key slide the one in focus. */
export function Rack({ turn: { draft, edit }, drag, board }: RackProps): ReactNode {
  const set = useTileSet();
  const slide = (event: KeyboardEvent, id: number, slot: number): void => {
    const step = event.shiftKey && SLIDES[event.key];
    if (!step) return;
    event.preventDefault();
    edit((now) => reorder(now, id, slot + step));
  };
  return (
    <ul ref={drag.rackRef} className={styles.rack} aria-label="Your tiles">
      {draft.tiles.map((tile, slot) => (
        <li key={tile.id} style={inSlot(slot)}>
          <button
            type="button"
            aria-label={tile.placed ? `Take back ${tileName(tile.placed.letter)}` : tileName(tile.tile)}
            aria-description={`Worth ${tileValue(set, tile.tile)}`}
            aria-pressed={draft.selected === tile.id}
            data-away={!!tile.placed || drag.dragged?.tile.id === tile.id}
            onPointerDown={(event) => drag.press(event, tile)}
            onClick={(event) => drag.isTap(event) && edit((now) => tapTile(now, board, tile))}
            onKeyDown={(event) => slide(event, tile.id, slot)}
          >
            <Tile letter={tile.tile} />
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Tiles that this device can't move: someone else's, face down for a spectator and face up in a replay, or a common rack. */
export function ShownRack({ tiles, owner }: { readonly tiles: string; readonly owner: string }): ReactNode {
  const spoken = tiles.includes(HIDDEN) ? 'face down' : [...tiles].map(tileName).join(', ');
  return (
    <div className={styles.rack} role="img" aria-label={`${owner}'s tiles: ${spoken}`}>
      {[...tiles].map((tile, slot) => (
        <div key={slot} style={inSlot(slot)}>
          <Tile letter={tile} />
        </div>
      ))}
    </div>
  );
}

interface RackCoverProps {
  readonly players: readonly TablePlayer[];
  readonly seat: number;
  readonly onLift: (() => void) | null;
}

/** Hides a rack on a shared screen until its player has the device. */
export function RackCover({ players, seat, onLift }: RackCoverProps): ReactNode {
  const look = `${styles.rack} ${styles.cover}`;
  if (!onLift) return <p className={look}>Tiles are hidden during the vote</p>;
  return (
    <button type="button" className={look} aria-label={`Show ${nameOf(players, seat)}'s tiles`} onClick={onLift}>
      <Icon name="eye" /> <Named players={players} seat={seat} before="Show " after="'s tiles" />
    </button>
  );
}
