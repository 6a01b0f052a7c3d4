import { Component, type ReactNode } from 'react';
import { isFailedLoad } from '../device/failed-loads.ts';
import { Notice } from './page.tsx';

interface Crash {
  readonly cause: 'load' | 'fault' | null;
}

/** Shows a way out in place of a blank page when drawing fails. */
export class CrashGuard extends Component<{ readonly children: ReactNode }, Crash> {
  override state: Crash = { cause: null };

  static getDerivedStateFromError(error: unknown): Crash {
    return { cause: isFailedLoad(error) ? 'load' : 'fault' };
  }

  override render(): ReactNode {
    const { cause } = this.state;
    if (!cause) return this.props.children;
    return (
      <Notice title={cause === 'load' ? "Part of this page didn't load" : 'This page hit a snag'}>
        {cause === 'load' && <p>It will reload by itself once the server answers.</p>}
        <p>Your seat and your game are safe on the server.</p>
        <button type="button" className="button primary" onClick={() => location.reload()}>
          Reload
        </button>
      </Notice>
    );
  }
}
