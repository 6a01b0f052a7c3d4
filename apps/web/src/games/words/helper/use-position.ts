import { useEffect, useState } from 'react';
import { toast } from '../../../ui/toasts.tsx';
import { FRESH, fromFragment, type HelperPosition, toFragment } from './fragment.ts';

interface Trail {
  readonly past: readonly HelperPosition[];
  readonly position: HelperPosition;
  readonly future: readonly HelperPosition[];
  /** Names the run of changes that is under way, which is undone as one. */
  readonly run?: string | undefined;
}

/** The helper's position and the ways to change it. */
export interface PositionControl {
  readonly position: HelperPosition;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  change(patch: Partial<HelperPosition>, run?: string): void;
  undo(): void;
  redo(): void;
}

function changed(trail: Trail, patch: Partial<HelperPosition>, run?: string): Trail {
  const position = { ...trail.position, ...patch };
  if (toFragment(position) === toFragment(trail.position)) return trail;
  const past = run && run === trail.run ? trail.past : [...trail.past, trail.position];
  return { past, position, future: [], run };
}

function undone(trail: Trail): Trail {
  const position = trail.past.at(-1);
  return position ? { past: trail.past.slice(0, -1), position, future: [trail.position, ...trail.future] } : trail;
}

function redone(trail: Trail): Trail {
  const [position, ...future] = trail.future;
  return position ? { past: [...trail.past, trail.position], position, future } : trail;
}

function keepInAddress(position: HelperPosition): void {
  const address = new URL(location.href);
  address.hash = toFragment(position);
  try {
    history.replaceState(history.state, '', address);
  } catch {
    // Safari refuses more than 100 of these in a burst. The next change brings the address up to date.
  }
}

/** A position with undo and redo, kept in the address. */
export function usePosition(): PositionControl {
  const [linked] = useState(() => fromFragment(location.hash));
  const [trail, setTrail] = useState<Trail>({ past: [], position: linked.ok ? linked.value : FRESH, future: [] });

  useEffect(() => {
    if (!linked.ok) toast(linked.error.message, 'refusal');
    const follow = (): void => {
      const next = fromFragment(location.hash);
      if (next.ok) setTrail((now) => changed(now, next.value));
      else toast(next.error.message, 'refusal');
    };
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, [linked]);

  useEffect(() => {
    // A damaged link stays in the address until there is something to put in its place.
    if (trail.past.length + trail.future.length > 0) keepInAddress(trail.position);
  }, [trail]);

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { target, ctrlKey, metaKey, shiftKey, key } = event;
      const hasOwnUndo =
        target instanceof Element && target.matches('textarea, [data-own-undo]:not(:placeholder-shown)');
      if (!(ctrlKey || metaKey) || !/^[zy]$/i.test(key) || hasOwnUndo) return;
      event.preventDefault();
      setTrail(shiftKey || key === 'y' ? redone : undone);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  return {
    position: trail.position,
    canUndo: trail.past.length > 0,
    canRedo: trail.future.length > 0,
    change: (patch, run) => setTrail((now) => changed(now, patch, run)),
    undo: () => setTrail(undone),
    redo: () => setTrail(redone),
  };
}
