// Shows pushes as notifications, and keeps the installed app's badge. It caches no page and handles no request.

/** The rooms where it is this person's turn, as the keys of a cache, since a worker has no localStorage. */
const TURNS = 'turns';
/** What each tab is showing. A tab's `url` is only the address at which it was loaded. */
const PLACES = 'places';
/** Whether a push means that its room waits for this person. The other kinds don't say. */
const IS_WAITING = { turn: true, reminder: true, end: false };
const UNREADABLE = { title: 'Taproom', body: 'Something has happened in one of your games.', url: '/' };

/** Changes the badge's rooms one change at a time, so that the last count is the true one. */
let counting = Promise.resolve();

function changeTurns(change) {
  const count = async () => {
    const turns = await caches.open(TURNS);
    await change(turns);
    await navigator.setAppBadge?.((await turns.keys()).length);
  };
  // Storage or badges may be denied, and a notice must show all the same.
  counting = counting.then(count).catch(() => undefined);
  return counting;
}

function noteTurn(path, isWaiting) {
  return changeTurns((turns) => (isWaiting ? turns.put(path, new Response()) : turns.delete(path)));
}

function replaceTurns(paths) {
  return changeTurns(async (turns) => {
    for (const known of await turns.keys()) await turns.delete(known);
    for (const path of paths) await turns.put(path, new Response());
  });
}

/** The site may have several addresses, and this browser's seats are at this one, so only the path is kept. */
function readPush(data) {
  try {
    const { title, body, url, kind } = { ...UNREADABLE, ...data.json() };
    return { title, body, kind, path: new URL(url, location.origin).pathname };
  } catch {
    return { ...UNREADABLE, path: UNREADABLE.url };
  }
}

/** Browsers take the subscription away from a site whose push shows nothing. */
async function showPush({ title, body, path, kind }) {
  // Safari does not replace a notification by its tag.
  for (const earlier of await registration.getNotifications({ tag: path })) earlier.close();
  const data = { url: location.origin + path };
  await registration.showNotification(title, { body, data, tag: path, renotify: true, icon: '/icon-192.png' });
  if (kind in IS_WAITING) await noteTurn(path, IS_WAITING[kind]);
}

function openTabs() {
  return clients.matchAll({ type: 'window', includeUncontrolled: true });
}

/** Remembers what a tab is showing, and forgets the tabs that have closed. */
async function noteTab(id, path) {
  const places = await caches.open(PLACES);
  await places.put(`/${id}`, new Response(path));
  const open = (await openTabs()).map((tab) => `${location.origin}/${tab.id}`);
  for (const known of await places.keys()) if (!open.includes(known.url)) await places.delete(known);
}

async function placeOf(tab) {
  const noted = await caches.match(`/${tab.id}`, { cacheName: PLACES }).catch(() => undefined);
  return noted ? noted.text() : new URL(tab.url).pathname;
}

async function openRoom(url) {
  const tabs = await openTabs();
  const places = await Promise.all(tabs.map(placeOf));
  const tab = tabs[places.indexOf(new URL(url).pathname)];
  await (tab ? tab.focus().catch(() => clients.openWindow(url)) : clients.openWindow(url));
}

// An earlier version of this worker may not know of pushes.
addEventListener('install', () => skipWaiting());

addEventListener('push', (event) => event.waitUntil(showPush(readPush(event.data))));

addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openRoom(event.notification.data.url));
});

addEventListener('message', (event) => {
  const { type, path, isWaiting, paths } = event.data;
  if (type === 'turn') event.waitUntil(noteTurn(path, isWaiting));
  else if (type === 'all-turns') event.waitUntil(replaceTurns(paths));
  else if (type === 'place') event.waitUntil(noteTab(event.source.id, path));
});
