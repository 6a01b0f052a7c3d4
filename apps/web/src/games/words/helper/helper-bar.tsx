import { type ReactNode, useState } from 'react';
import { Dialog } from '../../../ui/dialog.tsx';
import { IconButton } from '../../../ui/icon.tsx';
import { TopBar } from '../../../ui/page.tsx';
import { ShareLink } from '../../../ui/share-link.tsx';
import { useShareOrigin } from '../../../ui/share-origin.ts';
import { CgpField } from './cgp-field.tsx';
import { FRESH, toFragment } from './fragment.ts';
import styles from './helper.module.css';
import { LoadDialog } from './load-dialog.tsx';
import type { PositionControl } from './use-position.ts';

interface HelperBarProps {
  readonly control: PositionControl;
  /** The position as CGP. */
  readonly cgp: string;
  onLoad(text: string): string | null;
}

/** What acts on the whole position: undo, redo, load, clear and share. */
export function HelperBar({
  control: { position, canUndo, canRedo, change, undo, redo },
  cgp,
  onLoad,
}: HelperBarProps): ReactNode {
  const [open, setOpen] = useState<'load' | 'share' | null>(null);
  const origin = useShareOrigin();
  const fragment = toFragment(position);
  const cleared = { ...FRESH, language: position.language };
  const action = (label: string, onClick: () => void, enabled: boolean): ReactNode => (
    <button type="button" className={`button small quiet ${styles.action}`} disabled={!enabled} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <>
      <TopBar crowded>
        {action('Undo', undo, canUndo)}
        {action('Redo', redo, canRedo)}
        {action('Load', () => setOpen('load'), true)}
        {action('Clear', () => change(cleared), fragment !== toFragment(cleared))}
        <IconButton icon="link" label="Share this position" onClick={() => setOpen('share')} />
      </TopBar>
      {open === 'load' && <LoadDialog onLoad={onLoad} onClose={() => setOpen(null)} />}
      {open === 'share' && origin && (
        <Dialog title="Share this position" onClose={() => setOpen(null)}>
          <ShareLink url={`${origin}${location.pathname}#${fragment}`} label="Position link">
            <p className="hint">The link holds the board and your rack.</p>
          </ShareLink>
          <CgpField cgp={cgp} />
        </Dialog>
      )}
    </>
  );
}
