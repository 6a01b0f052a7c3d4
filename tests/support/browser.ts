import { type BrowserContextOptions, test as base, expect, type Page, type WebSocketRoute } from '@playwright/test';
import { startServer, type TestServer } from './server.ts';

export const DESKTOP = { viewport: { width: 1366, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

interface Fixtures {
  server: TestServer;
  /** The server under a name that, like a LAN address, is not a secure context. */
  origin: string;
  /** A page in a browser of its own. An uncaught error in it, or a breach of the security policy, fails the test. */
  visitor(device?: BrowserContextOptions): Promise<Page>;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.stop();
  },
  origin: ({ server }, use) => use(`http://pub.test:${server.port}`),
  visitor: async ({ browser }, use) => {
    const faults: string[] = [];
    await use(async (device = DESKTOP) => {
      const page = await (await browser.newContext(device)).newPage();
      page.on('pageerror', (error) => faults.push(String(error.stack)));
      page.on('console', (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()));
      return page;
    });
    for (const context of browser.contexts()) await context.close();
    expect(faults).toEqual([]);
  },
});

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/** Opens a room from the home page, and gives its link. */
export async function hostRoom(page: Page, origin: string, game: string) {
  await page.goto(origin);
  await button(page, new RegExp(`^Play ${game}`)).click();
  await expect(page.getByRole('list', { name: 'Seats' })).toBeVisible();
  return page.getByLabel('Room link').inputValue();
}

/** Picks one of the host's settings, and waits for the server to take it. */
export async function choose(page: Page, setting: string | RegExp) {
  const radio = page.getByRole('radio', { name: setting });
  await radio.click();
  await expect(radio).toBeChecked();
}

/** Opens the host's sheet of options, with nothing folded away. */
export async function openOptions(host: Page) {
  await button(host, /^Options:/).click();
  await expect(button(host, 'Done')).toBeVisible();
  await host.locator('dialog details').evaluateAll((folds) => folds.map((fold) => fold.toggleAttribute('open', true)));
}

/** Picks some of the game's options in the lobby. */
export async function setOptions(host: Page, ...settings: (string | RegExp)[]) {
  await openOptions(host);
  for (const setting of settings) await choose(host, setting);
  await button(host, 'Done').click();
}

/** Changes the lobby's game. */
export async function chooseGame(host: Page, title: string) {
  await button(host, 'Change game').click();
  await host
    .getByRole('dialog')
    .getByRole('button', { name: new RegExp(`^${title}`) })
    .click();
  await expect(host.getByRole('dialog')).toBeHidden();
}

/** The lobby's tiles that this page may open. */
export const members = (page: Page) => page.getByRole('list', { name: /^(Seats|Bench)$/ }).getByRole('button');

/** Opens the sheet of one of the party. */
export const openMember = (page: Page, name: string | RegExp) =>
  members(page).filter({ hasText: name }).first().click();

/** Brings out the panel in a game, at one of its tabs. */
export async function openPanel(page: Page, tab: 'Chat' | 'Moves' | 'People' | 'Room') {
  await expect(button(page, 'Room menu').or(button(page, 'Hide the panel'))).toBeVisible();
  if (await button(page, 'Room menu').isVisible()) await button(page, 'Room menu').click();
  await page
    .locator('aside, dialog')
    .getByRole('button', { name: new RegExp(`^${tab}`) })
    .first()
    .click();
}

/** Waits for a game's result to come over its table, and then goes back to the table. */
export async function backToBoard(page: Page) {
  await button(page, 'Board').last().click();
}

/** Follows a link and takes a seat. */
export async function takeSeat(page: Page, link: string, name: string) {
  await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
  await expect(page.getByRole('list', { name: 'Seats' })).toContainText(name);
}

/** Seats another person at a page's own screen. */
export async function addPlayer(page: Page, name: string) {
  await button(page, 'Add a player here').click();
  await page.getByLabel('Their name').fill(name);
  await button(page, 'Add').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** Saves a picture of a page, when SCREENSHOTS names a folder for them. */
export async function picture(page: Page, name: string) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${name}.png`, animations: 'disabled' });
}

/** Lets a test cut a page's link to the server and mend it. Call it before the page loads. */
export async function switchableLink(page: Page) {
  let isUp = true;
  const open = new Set<WebSocketRoute>();
  await page.route('**/api/**', (route) => (isUp ? route.continue() : route.abort()));
  await page.routeWebSocket(/socket\.io/, (socket) => {
    if (isUp) open.add(socket).add(socket.connectToServer());
    else void socket.close();
  });
  return {
    async cut() {
      isUp = false;
      await Promise.all([...open].map((socket) => socket.close()));
      await expect(page.getByText('Reconnecting…')).toBeVisible();
    },
    mend() {
      isUp = true;
    },
  };
}
