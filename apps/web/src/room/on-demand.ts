/** The parts of a room's page that a first visit does without. Each is fetched when it is first shown. */
import { lazy } from 'react';
import { lazyPart } from '../ui/lazy-part.tsx';

/** The season's table and the latest results. */
export const BookGlance = lazyPart(() => import('./book/book-glance.tsx'));

/** The room's contest. */
export const ContestCard = lazyPart(() => import('./contest/contest-card.tsx'));

/** The dialog that opens a contest. */
export const OpenContest = lazyPart(() => import('./contest/open-contest.tsx'));

/** A game's result, and what follows it. */
export const AfterGame = lazyPart(() => import('./results/after-game.tsx'));

/** What follows a contest's fixture. */
export const AfterFixture = lazyPart(() => import('./contest/after-fixture.tsx'));

/** Who is on and who is next in a contest. */
export const ContestStrip = lazyPart(() => import('./contest/contest-strip.tsx'));

/** The regulars who can be brought in. */
export const Regulars = lazyPart(() => import('./lobby/regulars.tsx'));

/** The way for a regular to be known on a new device. */
export const PlayedBefore = lazyPart(() => import('./lobby/played-before.tsx'));

/** The call to the room's regulars. */
export const GameOn = lazyPart(() => import('./lobby/game-on.tsx'));

/** The choice of who scores at a real board. */
export const Chalker = lazyPart(() => import('./chalker.tsx'));

/** A request for a seat, and its answer. */
export const ClaimPrompt = lazyPart(() => import('./claim-prompt.tsx'));

/** The panel's page of people. */
export const People = lazyPart(() => import('./panel/people.tsx'));

/** The panel's page of settings. */
export const RoomMenu = lazyPart(() => import('./panel/room-menu.tsx'));

/** What a game over days shows above the table. */
export const DaysBar = lazyPart(() => import('./days/days-bar.tsx'));

/** The offer of a seat that was left open. */
export const OpenSeatOffer = lazyPart(() => import('./days/open-seat-offer.tsx'));

/** The sheet for one of the party. A sheet opens only once it has loaded, so that it does not grow under a finger. */
export const MemberSheet = lazy(() => import('./lobby/member-sheet.tsx'));

/** The sheet of the game's options. */
export const GameOptions = lazy(() => import('./lobby/game-options.tsx'));

/** The sheet in which the host chooses the game. */
export const GamePicker = lazy(() => import('./lobby/game-picker.tsx'));

/** The offer of a seat in a game that takes latecomers. */
export const JoinLate = lazyPart(() => import('./join-late.tsx'));

/** The greeting for a private link that moves a seat here. */
export const TakeHandover = lazyPart(() => import('./take-handover.tsx'));

/** The host's name, asked for before they invite anyone. The lobby waits for it, so that it pushes nothing down. */
export const HostName = lazy(() => import('./lobby/host-name.tsx'));
