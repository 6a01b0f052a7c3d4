import { type ReactNode, useState } from 'react';
import type { RememberedGame } from '../device/memories.ts';
import { OpenFileButton } from '../replay/open-file-button.tsx';
import { listNames, resultLine } from '../ui/names.ts';
import { ListRow } from './list-row.tsx';

const FIRST_SHOWN = 4;
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

function GameList({ games }: { readonly games: readonly RememberedGame[] }): ReactNode {
  return (
    <ul>
      {games.map(({ id, game, players, winners, time }) => (
        <ListRow
          key={id}
          href={`/g/${id}`}
          game={game}
          title={listNames(players)}
          detail={`${resultLine(players, winners)} · ${dates.format(time)}`}
        />
      ))}
    </ul>
  );
}

/** The last game, the ones before it, and a way to open a file. */
export function SavedGames({ games: [last, ...earlier] }: { readonly games: readonly RememberedGame[] }): ReactNode {
  const [showAll, setShowAll] = useState(false);
  return (
    <section className="stack">
      {last && (
        <>
          <h2>Your last game</h2>
          <GameList games={[last]} />
        </>
      )}
      <h2>Saved games</h2>
      {earlier.length > 0 ? (
        <GameList games={showAll ? earlier : earlier.slice(0, FIRST_SHOWN)} />
      ) : (
        <p className="hint">Every game you finish is kept here, with a replay to share.</p>
      )}
      <div className="cluster">
        {!showAll && earlier.length > FIRST_SHOWN && (
          <button type="button" className="button" onClick={() => setShowAll(true)}>
            Show all {earlier.length}
          </button>
        )}
        <OpenFileButton />
      </div>
    </section>
  );
}
