import './styles/tokens.css';
import './styles/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { guardAgainstDoubleTaps } from './device/double-tap.ts';
import { reloadIfUpgraded } from './device/upgrade.ts';

// An upgrade takes the old build's lazy modules away.
addEventListener('vite:preloadError', () => void reloadIfUpgraded());

guardAgainstDoubleTaps();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
