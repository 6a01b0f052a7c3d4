import { expect } from '@playwright/test';
import { PHONE, takeSeat, test } from '../support/browser.ts';
import { expectScores } from '../support/darts-table.ts';
import { connectClient, openRoom } from '../support/rooms.ts';

// Browsers ask for Brotli in a secure context alone, which loopback is and a LAN address is not.
for (const [host, encoding] of [
  ['pub.test', 'gzip'],
  ['127.0.0.1', 'br'],
]) {
  test(`a darts room opens on 160 kB of JavaScript in ${encoding}, and nothing else's`, async ({ server, visitor }) => {
    const origin = `http://${host}:${server.port}`;
    const { code, token } = await openRoom(server.url);
    const page = await visitor(PHONE);
    const requests = [];
    const sockets = [];
    page.context().on('request', (request) => requests.push(request));
    page.on('websocket', (socket) => sockets.push(socket.url().replace(/^ws/, 'http')));

    await takeSeat(page, `${origin}/r/${code}`, 'Bo');
    const ann = await connectClient(server.url, code, 'Ann', token);
    await ann.send({ type: 'start' });
    ann.close();
    await expectScores(page, [501]);
    await page.waitForLoadState('networkidle');

    const urls = [...requests.map((request) => request.url()), ...sockets];
    expect([...new Set(urls.map((url) => new URL(url).origin))]).toEqual([origin]);
    expect(urls).toContainEqual(expect.stringMatching(/\/assets\/darts-.*\.js$/));
    expect(urls.filter((url) => /\/assets\/(words|maze)-|\/api\/resources\//.test(url))).toEqual([]);

    let scriptBytes = 0;
    for (const request of requests.filter((request) => request.url().includes('/assets/'))) {
      const url = request.url();
      const headers = await (await request.response()).allHeaders();
      expect(headers['cache-control'], url).toBe('public, max-age=31536000, immutable');
      if (!url.endsWith('.woff2')) expect(headers['content-encoding'], url).toBe(encoding);
      if (url.endsWith('.js')) scriptBytes += Number(headers['content-length']);
    }
    expect(scriptBytes).toBeLessThanOrEqual(160_000);
  });
}

test('the site has a manifest that the browser accepts, with icons of the sizes it names', async ({
  server,
  visitor,
}) => {
  const page = await visitor();
  await page.goto(server.url);
  const session = await page.context().newCDPSession(page);
  const { data, errors } = await session.send('Page.getAppManifest');
  const { display, icons } = JSON.parse(data);
  expect([errors, display]).toEqual([[], 'standalone']);

  const touchIcon = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
  for (const { src, sizes } of [...icons, { src: touchIcon, sizes: '180x180' }]) {
    const found = await page.evaluate(async (path) => {
      const { width, height } = await createImageBitmap(await (await fetch(path)).blob());
      return `${width}x${height}`;
    }, src);
    expect(found, src).toBe(sizes);
  }
  expect(icons.map(({ sizes, purpose = 'any' }) => `${sizes} ${purpose}`)).toEqual(
    expect.arrayContaining(['192x192 any', '512x512 any', '512x512 maskable']),
  );
});
