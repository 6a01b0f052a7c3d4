import './styles/tokens.css';
import './styles/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { guardAgainstDoubleTaps } from './device/double-tap.ts';
import { recoverFromFailedLoads } from './device/failed-loads.ts';
import { restoreIdentity, startSafekeeping } from './device/safekeeping.ts';
import { fillGaps } from './old-browsers/fill-gaps.ts';
import { Waiting } from './ui/page.tsx';

async function start(container: HTMLElement): Promise<void> {
  await fillGaps();
  const page = createRoot(container);
  await restoreIdentity(() => page.render(<Waiting>Can't reach the server yet. Still trying…</Waiting>));
  startSafekeeping();
  page.render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}

recoverFromFailedLoads();
guardAgainstDoubleTaps();

const root = document.getElementById('root');
if (root) {
  // browser-check.js explains a page on which this was never reached.
  root.dataset.started = '';
  void start(root);
}
