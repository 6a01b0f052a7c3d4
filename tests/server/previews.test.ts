import { afterAll, beforeAll, expect, test } from 'vitest';
import { dart, get, joinRoom, startedGame } from '../support/clients.ts';
import { openRoom, PERFECT } from '../support/rooms.ts';
import { startServer, type TestServer } from '../support/server.ts';

const ORIGIN = 'https://pub.example';
let server: TestServer;

beforeAll(async () => {
  server = await startServer({ env: { PUBLIC_URL: ORIGIN } });
});
afterAll(() => server.stop());

/** A page's status, HTML, and tags as they are written. */
async function page(path: string) {
  const response = await fetch(server.url + path);
  const html = await response.text();
  const metas = html.matchAll(/<meta (?:name|property)="([^"]+)" content="([^"]*)" \/>/g);
  const tags = Object.fromEntries([...metas].map(([, key, text]) => [key, text]));
  return { status: response.status, html, tags, title: /<title>(.*)<\/title>/.exec(html)[1] };
}

/** A picture's ETag, which is a hash of it, once it is known to be a PNG of the right size. */
async function picture(url: string) {
  const response = await fetch(server.url + url.replace(ORIGIN, ''));
  const png = Buffer.from(await response.arrayBuffer());
  expect([response.status, response.headers.get('content-type')]).toEqual([200, 'image/png']);
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 1200, 630]);
  expect(response.headers.get('cross-origin-resource-policy')).toBe('cross-origin');
  return response.headers.get('etag');
}

const imageOf = async (path: string) => (await page(path)).tags['og:image'];
const pictureOf = async (path: string) => picture(await imageOf(path));

async function lobby(names: string[]) {
  const { code, token } = await openRoom(server.url);
  const host = await joinRoom(server.url, code, 'Host', token);
  for (const name of names) await host.send({ type: 'sit', name });
  return { code, host };
}

test('a room says who is playing what and whether seats are free, and asking changes nothing', async () => {
  const { code, host } = await lobby(['Ann', 'Bo']);
  const before = await get(`${server.url}/api/rooms/${code}`);
  const { tags, title } = await page(`/r/${code}`);
  expect(title).toBe('Ann and Bo are about to play Darts · Taproom');
  expect(tags).toMatchObject({
    'og:title': 'Ann and Bo are about to play Darts',
    'og:description': expect.stringContaining('6 seats free'),
    'og:url': `${ORIGIN}/r/${code}`,
    'og:image': expect.stringContaining(`${ORIGIN}/r/${code}/preview.png`),
    'twitter:card': 'summary_large_image',
    'twitter:image': tags['og:image'],
  });
  await picture(tags['og:image']);
  expect(await get(`${server.url}/api/rooms/${code}`)).toEqual(before);

  await host.send({ type: 'start' });
  expect(await page(`/r/${code}/screen`)).toMatchObject({
    status: 200,
    tags: { 'og:title': 'Ann and Bo are playing Darts', 'og:description': expect.stringContaining('No seats free') },
  });
});

test('other pages have the site’s tags, and dead links say what is wrong', async () => {
  expect(await page('/')).toMatchObject({ status: 200, title: 'Taproom' });
  await pictureOf('/');
  for (const [path, title] of [
    ['/r/ZZZZZZ', 'No such room'],
    ['/r/ZZZZZZ/screen', 'No such room'],
    ['/g/nothing', 'No such saved game'],
    ['/nowhere', 'No such page'],
  ]) {
    expect(await page(path)).toMatchObject({ status: 404, tags: { 'og:title': title } });
  }
  expect((await get(`${server.url}/r/ZZZZZZ/preview.png`)).status).toBe(404);
});

test('names stay text in the page and in the picture', async () => {
  const { code } = await lobby(['"><b>&amp;', "$& $' $`", '</text><', 'שלום', 'W'.repeat(32), '小明\uffff🎯']);
  const { tags, html } = await page(`/r/${code}`);
  expect(tags['og:title']).toContain(
    '&quot;&gt;&lt;b&gt;&amp;amp;, $&amp; $&#39; $`, &lt;/text&gt;&lt;, \u2068שלום\u2069',
  );
  expect(html).not.toContain('<b>');
  await picture(tags['og:image']);
});

test('names in other alphabets are drawn', async () => {
  const rooms = await Promise.all(['Оля', 'Ира', 'Ζωή'].map((name) => lobby([name])));
  expect(new Set(await Promise.all(rooms.map(({ code }) => pictureOf(`/r/${code}`)))).size).toBe(3);
});

test('a locked room gives away no names or board', async () => {
  const [playing, empty] = await Promise.all([startedGame([server.url]), lobby([])]);
  await playing.ann.send(dart('T20'));
  for (const host of [playing.ann, empty.host]) await host.send({ type: 'lock', locked: true });
  const { tags } = await page(`/r/${playing.code}`);
  expect([tags['og:title'], tags['og:description']]).toEqual([
    'A private game of Darts',
    'The host has locked this room.',
  ]);
  expect(await pictureOf(`/r/${playing.code}`)).toBe(await pictureOf(`/r/${empty.code}`));
});

test('a picture lasts until play moves, and a busy room’s requests share one', async () => {
  const { code, ann } = await startedGame([server.url]);
  const url = await imageOf(`/r/${code}`);
  const first = await picture(url);
  const headers = { 'if-none-match': first, 'cache-control': 'max-age=0' };
  expect((await fetch(url.replace(ORIGIN, server.url), { headers })).status).toBe(304);
  await ann.send({ type: 'chat', text: 'Hello' });
  expect(await imageOf(`/r/${code}`)).toBe(url);

  const urls = [url];
  const pending = [];
  for (const target of ['T20', 'T19', 'T18']) {
    await ann.send(dart(target));
    urls.push(await imageOf(`/r/${code}`));
    pending.push(picture(urls.at(-1)));
  }
  const pictures = await Promise.all(pending);
  expect(new Set(urls).size).toBe(4);
  expect(pictures).not.toContain(first);
  expect(new Set(pictures).size).toBeLessThan(3);
});

test('two Words rooms that differ only in their racks have the same picture', async () => {
  const other = await startServer();
  try {
    // On two servers, so that each is drawn and neither comes from the cache.
    const rooms = await Promise.all([server, other].map(({ url }) => startedGame([url], { order: 'seats' }, 'words')));
    const racks = rooms.map(({ ann, bo }) =>
      [ann, bo].map((who, seat) => who.snapshot().room.match.state.players[seat].rack),
    );
    expect(racks[0]).not.toEqual(racks[1]);
    const theirs = await fetch(`${other.url}/r/${rooms[1].code}/preview.png`);
    expect(await pictureOf(`/r/${rooms[0].code}`)).toBe(theirs.headers.get('etag'));
  } finally {
    await other.stop();
  }
});

test('a maze in play is drawn', async () => {
  const { code } = await startedGame([server.url], {}, 'maze');
  expect(await pictureOf(`/r/${code}`)).not.toBe(await pictureOf('/'));
});

test('a replay link shows the end, or the moment that it points at', async () => {
  const { code, ann } = await startedGame([server.url], { ...PERFECT, start: 101 });
  for (const target of ['T17', 'BULL']) await ann.send(dart(target));
  const path = `/g/${(await get(`${server.url}/api/rooms/${code}`)).body.savedGame}`;
  expect((await page(`${path}?at=2`)).tags).toMatchObject({
    'og:title': 'Replay: Ann and Bo at Darts',
    'og:url': `${ORIGIN}${path}?at=2`,
  });
  const [end, start, middle, beyond, nonsense] = await Promise.all(
    ['', '?at=0', '?at=2', '?at=9999', '?at=-1'].map((query) => pictureOf(path + query)),
  );
  expect(new Set([end, start, middle]).size).toBe(3);
  expect([beyond, nonsense]).toEqual([end, end]);
});

test('a room’s name heads its preview, as text, until it is locked', async () => {
  const [{ code, host }, unnamed] = await Promise.all([lobby(['Ann']), lobby(['Ann'])]);
  await host.send({ type: 'name-room', name: 'The <Dog> & Duck' });
  expect((await page(`/r/${code}`)).tags).toMatchObject({
    'og:title': 'The &lt;Dog&gt; &amp; Duck',
    'og:description': expect.stringContaining('Ann is about to play Darts. 7 seats free'),
  });
  const pictures = () => Promise.all([code, unnamed.code].map((each) => pictureOf(`/r/${each}`)));
  expect(new Set(await pictures()).size).toBe(2);

  for (const each of [host, unnamed.host]) await each.send({ type: 'lock', locked: true });
  expect((await page(`/r/${code}`)).html).not.toContain('Duck');
  expect(new Set(await pictures()).size).toBe(1);
});

test('a podium’s link shows the result under today’s names, and nothing once the room is locked', async () => {
  const { code, host } = await lobby([]);
  const contest = () => host.snapshot().room.contest;
  await host.send({ type: 'name-room', name: 'The Crown' });
  await host.send({ type: 'open-contest', format: 'round-robin' });
  for (const name of ['Ann', 'Bo', '<Cy>']) await host.send({ type: 'enter', name });
  const ann = contest().entrants[0].id;
  while (!contest().placings) {
    await host.send({ type: 'start' });
    const ids = host.snapshot().room.seats.map(({ id }) => id);
    await host.send({ type: 'resign', seat: ids.indexOf(Math.max(...ids)) });
  }
  const path = `/r/${code}/podium/${contest().id}`;
  expect(await page(path)).toMatchObject({
    status: 200,
    tags: {
      'og:title': 'Ann is the champion at The Crown',
      'og:description': 'Round robin of 3, at Darts. Second: Bo. Third: &lt;Cy&gt;.',
      'og:url': ORIGIN + path,
    },
  });
  const first = await pictureOf(path);
  expect(first).not.toBe(await pictureOf(`/r/${code}`));
  for (const id of ['999999', 'x', `0${contest().id}`]) {
    expect(await page(`/r/${code}/podium/${id}`)).toMatchObject({
      status: 404,
      tags: { 'og:title': 'No such podium' },
    });
    expect((await get(`${server.url}/r/${code}/podium/${id}/preview.png`)).status).toBe(404);
  }

  await host.send({ type: 'close-contest' });
  await host.send({ type: 'edit-seat', seatId: ann, name: 'Annie' });
  expect((await page(path)).tags['og:title']).toBe('Annie is the champion at The Crown');
  expect(await pictureOf(path)).not.toBe(first);

  await host.send({ type: 'lock', locked: true });
  for (const each of [path, `/r/${code}/podium/999999`]) {
    const { status, html, tags } = await page(each);
    expect([status, tags['og:title']]).toEqual([200, 'A private game of Darts']);
    expect(html).not.toMatch(/Annie|Crown/);
    expect(await pictureOf(each)).toBe(await pictureOf(`/r/${code}`));
  }
});
