import { Component, type ReactNode } from 'react';
import { Notice } from './page.tsx';

/** Shows a way out in place of a blank page when drawing fails. */
export class CrashGuard extends Component<{ readonly children: ReactNode }, { readonly crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return (
      <Notice title="This page hit a snag">
        <p>Your seat and your game are safe on the server.</p>
        <button type="button" className="button primary" onClick={() => location.reload()}>
          Reload
        </button>
      </Notice>
    );
  }
}
