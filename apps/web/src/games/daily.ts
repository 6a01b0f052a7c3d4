/** The ways in to the game of the day. Each is fetched when it is first shown. */
import { lazy } from 'react';
import { lazyPart } from '../ui/lazy-part.tsx';

/** The id of the game that has one. */
export const DAILY_GAME = 'maze';

/** Its card on the home page. */
export const DailyCard = lazyPart(() => import('./maze/daily/today-card.tsx'));

/** Its button in a room. */
export const DailyButton = lazyPart(() => import('./maze/daily/today-button.tsx'));

/** The page that starts it. */
export const DailyPage = lazy(() => import('./maze/daily/today-page.tsx'));

/** The page that starts a race against a saved run. */
export const RacePage = lazy(() => import('./maze/rival/race-page.tsx'));
