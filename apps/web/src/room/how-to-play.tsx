import { type ReactNode, useEffect, useState } from 'react';
import * as v from 'valibot';
import { keep, recall } from '../device/storage.ts';
import { findListing } from '../games/registry.ts';
import { IconButton } from '../ui/icon.tsx';
import { Prompt } from './prompt.tsx';
import styles from './room.module.css';
import { useSession } from './session.ts';

function explained(): string[] {
  return recall('explained', v.array(v.string())) ?? [];
}

/** Whether a game is new to this browser. Showing this component counts as having explained it. */
function useFirstSight(game: string): boolean {
  const [isFirst] = useState(() => !explained().includes(game));
  useEffect(() => keep('explained', [...new Set([...explained(), game])]), [game]);
  return isFirst;
}

/** A game in a few lines, open at first sight and folded after that. */
export function HowToPlay({ game }: { readonly game: string }): ReactNode {
  const isFirst = useFirstSight(game);
  return (
    <details className={styles.howTo} open={isFirst}>
      <summary>How to play</summary>
      <ul>
        {findListing(game)?.howTo.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </details>
  );
}

/** The first of those lines, for someone whose first sight of a game is one under way. */
export function LateIntroduction(): ReactNode {
  const { game } = useSession().room;
  const [isShown, setShown] = useState(useFirstSight(game));
  if (!isShown) return null;
  return (
    <Prompt text={findListing(game)?.howTo[0]}>
      <IconButton icon="close" label="Got it" look="quiet small" onClick={() => setShown(false)} />
    </Prompt>
  );
}
