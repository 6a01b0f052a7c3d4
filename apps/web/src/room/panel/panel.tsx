import type { ReactNode } from 'react';
import { ScrollArea } from '../../ui/scroll-area.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { People, RoomMenu } from '../on-demand.ts';
import { playerAt, useSession } from '../session.ts';
import { Chat } from './chat.tsx';
import styles from './panel.module.css';

const TABS = ['Chat', 'Moves', 'People', 'Room'] as const;

/** One page of the panel. */
export type PanelTab = (typeof TABS)[number];

interface PanelProps {
  readonly tab: PanelTab;
  readonly unread: number;
  onTab(tab: PanelTab): void;
  /** Called after an action whose result is on the table, so that a sheet can get out of its way. */
  onDone(): void;
}

function Moves(): ReactNode {
  const { room, module, presence } = useSession();
  if (!room.match) return <p className={styles.empty}>Moves appear here once the game starts.</p>;
  return <module.History state={room.match.state} players={room.match.seats.map((seat) => playerAt(seat, presence))} />;
}

/** Chat, the game's moves, the people and the room's controls. */
export function Panel({ tab, unread, onTab, onDone }: PanelProps): ReactNode {
  const matchId = useSession().room.match?.id;
  return (
    <>
      <Tabs names={TABS} current={tab} counts={{ Chat: unread }} onPick={onTab} />
      {tab === 'Chat' ? (
        <Chat onReacted={onDone} />
      ) : (
        <ScrollArea label={tab} className={styles.page}>
          {tab === 'Moves' && <Moves />}
          {tab === 'People' && <People />}
          {/* A question about one game must not stay open into the next. */}
          {tab === 'Room' && <RoomMenu key={matchId} onDone={onDone} />}
        </ScrollArea>
      )}
    </>
  );
}
