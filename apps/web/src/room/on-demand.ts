/** The parts of a room's page that a first visit does without. Each is fetched when it is first shown. */
import { lazyPart } from '../ui/lazy-part.tsx';

/** The season's table and the latest results. */
export const BookGlance = lazyPart(() => import('./book/book-glance.tsx'));

/** The room's contest. */
export const ContestCard = lazyPart(() => import('./contest/contest-card.tsx'));

/** The dialog that opens a contest. */
export const OpenContest = lazyPart(() => import('./contest/open-contest.tsx'));

/** What follows a contest's fixture. */
export const AfterFixture = lazyPart(() => import('./contest/after-fixture.tsx'));

/** Who is on and who is next in a contest. */
export const ContestStrip = lazyPart(() => import('./contest/contest-strip.tsx'));
