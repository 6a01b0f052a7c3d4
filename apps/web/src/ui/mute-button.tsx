import { type ReactNode, useEffect, useSyncExternalStore } from 'react';
import { isMuted, onMuteChange, prepareSound, setMuted } from '../device/sound.ts';
import { IconButton } from './icon.tsx';

/** Turns sound off and on. Sound starts only on a page that shows this, so that it can always be stopped. */
export function MuteButton({ look = 'quiet' }: { readonly look?: string }): ReactNode {
  const muted = useSyncExternalStore(onMuteChange, isMuted);
  useEffect(prepareSound, []);
  return (
    <IconButton
      icon={muted ? 'muted' : 'sound'}
      label={muted ? 'Turn sound on' : 'Turn sound off'}
      look={look}
      onClick={() => setMuted(!muted)}
    />
  );
}
