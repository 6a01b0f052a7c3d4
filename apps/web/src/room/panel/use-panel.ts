import { useState } from 'react';
import { useWideScreen } from '../../ui/use-wide-screen.ts';
import { useSession } from '../session.ts';
import type { PanelTab } from './panel.tsx';

/** Where the panel is, and the ways to move it. */
interface PanelState {
  readonly place: 'beside' | 'sheet' | null;
  readonly tab: PanelTab;
  show(tab: PanelTab): void;
  hide(): void;
  closeSheet(): void;
}

/**
 * A wide screen has the panel beside the lobby, and beside a game if people were chatting when it began or if asked.
 * It never comes by itself in play, which would move the board under someone's aim. A narrow screen gets it as a sheet.
 */
export function usePanel(): PanelState {
  const { match, chat } = useSession().room;
  const isWide = useWideScreen();
  const [tab, setTab] = useState<PanelTab>('Chat');
  const [isSheetOpen, setSheetOpen] = useState(false);
  const [isWanted, setWanted] = useState<boolean | null>(null);
  const isBeside = !match || (isWanted ?? chat.some(({ seq }) => seq < match.startSeq));
  return {
    place: isWide ? (isBeside ? 'beside' : null) : isSheetOpen ? 'sheet' : null,
    tab,
    show(next) {
      setTab(next);
      if (isWide) setWanted(true);
      else setSheetOpen(true);
    },
    hide: () => setWanted(false),
    closeSheet: () => setSheetOpen(false),
  };
}
