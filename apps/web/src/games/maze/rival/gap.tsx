import type { Shadow, World } from '@taproom/rules/maze';
import type { ReactNode } from 'react';
import { ShortName } from '../../../ui/player-name.tsx';
import { points } from '../commentary.ts';
import styles from './rival.module.css';
import type { FoundShadow } from './use-shadow.ts';

function Lead({ world, shadow }: { readonly world: World; readonly shadow: Shadow }): ReactNode {
  const theirs = world.phase === 'over' ? shadow.score : shadow.scoreAt(world.tick);
  const lead = (world.seats[0]?.score ?? 0) - theirs;
  return (
    <p className={styles.gap} data-lead={Math.sign(lead)} data-testid="gap">
      <strong>{lead === 0 ? 'Level' : `${points(Math.abs(lead))} ${lead > 0 ? 'ahead' : 'behind'}`}</strong>
      {lead === 0 ? 'with ' : lead > 0 && 'of '}
      <ShortName name={shadow.name} />
      <span className={styles.target}>{points(shadow.score)} to beat</span>
    </p>
  );
}

/** How far ahead of the shadow a run is, or why the shadow is missing. */
export function Gap({ world, rival }: { readonly world: World; readonly rival: FoundShadow }): ReactNode {
  if (rival.ok) return <Lead world={world} shadow={rival.value} />;
  return (
    <p className={styles.gap} role="alert">
      There is no shadow. {rival.error.message}
    </p>
  );
}
