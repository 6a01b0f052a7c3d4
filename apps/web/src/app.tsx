import { TOOL_PATHS } from '@taproom/protocol';
import { lazy, type ReactNode, Suspense } from 'react';
import { Route, Switch } from 'wouter';
import { DailyPage, RacePage } from './games/daily.ts';
import { LISTINGS } from './games/registry.ts';
import { RoomPage } from './room/room-page.tsx';
import { CrashGuard } from './ui/crash-guard.tsx';
import { DeadEnd, Waiting } from './ui/page.tsx';
import { Toasts } from './ui/toasts.tsx';

const HomePage = lazy(async () => ({ default: (await import('./home/home-page.tsx')).HomePage }));
const SavedGamePage = lazy(async () => ({ default: (await import('./replay/replay-pages.tsx')).SavedGamePage }));
const OpenFilePage = lazy(async () => ({ default: (await import('./replay/replay-pages.tsx')).OpenFilePage }));
const DevicesPage = lazy(() => import('./devices/devices-page.tsx'));
const NightPage = lazy(() => import('./room/results/night-page.tsx'));
const PodiumPage = lazy(() => import('./room/contest/podium-page.tsx'));

/** Every page, by its address. */
export function App(): ReactNode {
  return (
    <CrashGuard>
      <Suspense fallback={<Waiting>Loading…</Waiting>}>
        <Switch>
          <Route path="/" component={HomePage} />
          <Route path="/r/:code">{({ code }) => <RoomPage key={code} code={code} />}</Route>
          {/* The same key keeps the room's connection on the way to its book and back. */}
          <Route path="/r/:code/book">{({ code }) => <RoomPage key={code} code={code} isBook />}</Route>
          <Route path="/r/:code/screen">{({ code }) => <RoomPage key={`${code} screen`} code={code} isScreen />}</Route>
          <Route path="/r/:code/podium/:id">{({ code, id }) => <PodiumPage key={code} code={code} id={id} />}</Route>
          <Route path="/r/:code/night/:id">{({ code, id }) => <NightPage key={id} code={code} id={id} />}</Route>
          <Route path="/g/:id">{({ id }) => <SavedGamePage key={id} id={id} />}</Route>
          <Route path="/g/:id/race">{({ id }) => <RacePage key={id} id={id} />}</Route>
          <Route path={TOOL_PATHS.todaysMaze} component={DailyPage} />
          <Route path="/devices" component={DevicesPage} />
          <Route path="/replay" component={OpenFilePage} />
          {LISTINGS.map(
            ({ tool }) =>
              tool && (
                <Route key={tool.path} path={tool.path}>
                  <tool.Page />
                </Route>
              ),
          )}
          <Route>
            <DeadEnd title="Nothing here">That address doesn't lead to a room or a game. Check the link.</DeadEnd>
          </Route>
        </Switch>
      </Suspense>
      <Toasts />
    </CrashGuard>
  );
}
