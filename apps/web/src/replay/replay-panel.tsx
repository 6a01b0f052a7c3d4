import type { GameRecord, RecordedPlayer } from '@taproom/rules';
import { type ReactNode, Suspense } from 'react';
import type { TablePlayer } from '../games/game-module.ts';
import { isolate } from '../ui/names.ts';
import { ScrollArea } from '../ui/scroll-area.tsx';
import { Tabs } from '../ui/tabs.tsx';
import type { Replay } from './load-replay.ts';
import styles from './replay.module.css';
import type { Playback } from './use-playback.ts';

/** One page of a replay's panel. */
export type ReplayTab = 'Moves' | 'Review' | 'Warnings';

interface ReplayPanelProps {
  readonly replay: Replay;
  readonly playback: Playback;
  readonly players: readonly TablePlayer[];
  readonly tab: ReplayTab;
  onTab(tab: ReplayTab): void;
}

function Takeovers({ record }: { readonly record: GameRecord }): ReactNode {
  const named = ({ name, bot }: Pick<RecordedPlayer, 'name' | 'bot'>): string =>
    isolate(name) + (bot ? ' (a bot)' : '');
  return record.players.map(
    ({ earlier, ...last }) =>
      earlier && (
        <p key={last.name} className="hint">
          {named(last)} took over from {earlier.map(named).reverse().join(', who took over from ')}.
        </p>
      ),
  );
}

/** A replay's moves, its game's review, and where an imported file differs from the rules. */
export function ReplayPanel({ replay, playback, players, tab, onTab }: ReplayPanelProps): ReactNode {
  const { module, record, timeline, warnings } = replay;
  const names: ReplayTab[] = ['Moves'];
  if (module.Review) names.push('Review');
  if (warnings.length > 0) names.push('Warnings');
  return (
    <>
      <Tabs names={names} current={tab} counts={{ Warnings: warnings.length }} onPick={onTab} />
      <ScrollArea label={tab} className={styles.moves}>
        {tab === 'Moves' && <Takeovers record={record} />}
        {tab === 'Moves' && <module.History state={playback.state} players={players} />}
        {tab === 'Review' && module.Review && (
          <Suspense>
            <module.Review
              record={record}
              players={players}
              position={timeline.positionAt(playback.step)}
              seek={(position) => playback.seek(timeline.stepFor(position))}
            />
          </Suspense>
        )}
        {tab === 'Warnings' && (
          <ul className="stack">
            {warnings.map(({ line, message }) => (
              <li key={`${line} ${message}`}>
                <strong>Line {line}.</strong> {message}
              </li>
            ))}
          </ul>
        )}
      </ScrollArea>
    </>
  );
}
