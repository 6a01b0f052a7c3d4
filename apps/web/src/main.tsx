import './styles/tokens.css';
import './styles/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { guardAgainstDoubleTaps } from './device/double-tap.ts';
import { recoverFromFailedLoads } from './device/failed-loads.ts';
import { fillGaps } from './old-browsers/fill-gaps.ts';

recoverFromFailedLoads();
guardAgainstDoubleTaps();

const root = document.getElementById('root');
if (root) {
  // browser-check.js explains a page on which this was never reached.
  root.dataset.started = '';
  void fillGaps().then(() =>
    createRoot(root).render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  );
}
