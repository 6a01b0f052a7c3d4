// Phones show notifications only through a service worker. This one caches nothing.
addEventListener('notificationclick', (event) => {
  event.notification.close();
  const focusRoom = async () => {
    const tabs = await clients.matchAll({ type: 'window', includeUncontrolled: true });
    const { url } = event.notification.data;
    await (tabs.find((tab) => tab.url === url)?.focus() ?? clients.openWindow(url));
  };
  event.waitUntil(focusRoom());
});
