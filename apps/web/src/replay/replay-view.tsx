import { type ReactNode, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { download } from '../device/files.ts';
import { Choice } from '../ui/choice.tsx';
import { Company } from '../ui/company.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { IconButton } from '../ui/icon.tsx';
import { listNames } from '../ui/names.ts';
import { TopBar, useTitle } from '../ui/page.tsx';
import { ShareLink } from '../ui/share-link.tsx';
import { useShareOrigin } from '../ui/share-origin.ts';
import { Stage, TableBox } from '../ui/stage.tsx';
import { useWideScreen } from '../ui/use-wide-screen.ts';
import type { Replay } from './load-replay.ts';
import styles from './replay.module.css';
import { ReplayPanel, type ReplayTab } from './replay-panel.tsx';
import { ReplayTable } from './replay-table.tsx';
import type { Timeline } from './timeline.ts';
import { usePlayback } from './use-playback.ts';
import { usePlayersAt } from './use-players-at.ts';

interface ReplayViewProps {
  readonly replay: Replay;
  /** The id that this server keeps it under; null for a file. */
  readonly savedGame: string | null;
  /** The code of the room that it was played in, if this browser was there. */
  readonly room?: string;
}

/** The step that the page's address points at: `?at=` counts events. */
function linkedStep(timeline: Timeline): number | null {
  const at = new URLSearchParams(location.search).get('at') ?? '';
  return /^\d+$/.test(at) ? timeline.stepFor(Number(at)) : null;
}

function firstTab({ warnings, module }: Replay): ReplayTab {
  if (warnings.length > 0) return 'Warnings';
  return module.Review && new URLSearchParams(location.search).has('review') ? 'Review' : 'Moves';
}

const STARTS = [
  { value: false, label: 'The beginning' },
  { value: true, label: 'This moment' },
];

/** A saved game on the live table. */
export function ReplayView({ replay, savedGame, room }: ReplayViewProps): ReactNode {
  const { module, record, timeline, downloads } = replay;
  const playback = usePlayback(timeline, linkedStep(timeline));
  const players = usePlayersAt(record, timeline.positionAt(playback.step));
  const [tab, setTab] = useState(firstTab(replay));
  const [open, setOpen] = useState<'share' | 'panel' | null>(tab === 'Moves' ? null : 'panel');
  const [isMoment, setMoment] = useState(false);
  const final = useMemo(() => timeline.stateAt(timeline.end), [timeline]);
  const path = savedGame && `/g/${savedGame}`;
  const wide = useWideScreen();
  const origin = useShareOrigin();
  const title = `${module.rules.title} replay: ${listNames(record.players.map(({ name }) => name))}`;
  useTitle(title);

  const share = (): void => {
    playback.seek(playback.step);
    setOpen('share');
  };
  const panel = <ReplayPanel replay={replay} playback={playback} players={players} tab={tab} onTab={setTab} />;
  const bar = (
    <TopBar crowded={downloads.length > 1 || room !== undefined}>
      {room && (
        <Link href={`/r/${room}`} className="button small">
          Back to room
        </Link>
      )}
      {path && <IconButton icon="link" label="Share this replay" onClick={share} />}
      {downloads.map(({ label, name, text }, index) => (
        <IconButton
          key={name}
          icon={index === 0 ? 'download' : 'file'}
          label={label}
          onClick={() => download(name, text())}
        />
      ))}
      {!wide && (
        <IconButton icon="menu" label={module.Review ? 'Moves and review' : 'Moves'} onClick={() => setOpen('panel')} />
      )}
    </TopBar>
  );
  return (
    <Company people={players} colours={record.players.map(({ colour }) => colour)}>
      <Stage bar={bar} aside={wide && panel}>
        <h1 className="visually-hidden">{title}</h1>
        {module.Afterword && (
          <div className={styles.afterword}>
            <module.Afterword state={final} players={record.players} savedGame={savedGame} ownSeats={null} />
          </div>
        )}
        <TableBox>
          <ReplayTable module={module} players={players} playback={playback} />
        </TableBox>
        {open === 'panel' && !wide && (
          <Dialog title="This game" tall onClose={() => setOpen(null)}>
            {panel}
          </Dialog>
        )}
        {open === 'share' && origin && (
          <Dialog title="Share this replay" onClose={() => setOpen(null)}>
            <Choice label="Start at" value={isMoment} choices={STARTS} onChange={setMoment} />
            <ShareLink
              url={origin + path + (isMoment ? `?at=${timeline.positionAt(playback.step)}` : '')}
              label="Replay link"
            >
              <p className="hint">Anyone with the link can watch this game. It gives no way into the room.</p>
            </ShareLink>
          </Dialog>
        )}
      </Stage>
    </Company>
  );
}
