import { expect, test } from 'vitest';
import { isPushEndpoint } from './endpoints.ts';

const OWN = ['http://127.0.0.1:8090', 'https://push.example'];

test.each([
  'https://fcm.googleapis.com/fcm/send/abc:def',
  'https://jmt17.google.com/fcm/send/abc',
  'https://updates.push.services.mozilla.com/wpush/v2/abc',
  'https://web.push.apple.com/abc',
  'https://wns2-par02p.notify.windows.com/w/?token=abc%2b',
  'https://FCM.googleapis.com:443/wp/abc',
])('%s is a browser’s own service', (endpoint) => {
  expect(isPushEndpoint(endpoint, [])).toBe(true);
});

test.each(['http://127.0.0.1:8090/push/abc', 'https://push.example/abc'])('%s needs the host’s leave', (endpoint) => {
  expect([isPushEndpoint(endpoint, []), isPushEndpoint(endpoint, OWN)]).toEqual([false, true]);
});

test.each([
  '',
  'fcm.googleapis.com/wp/abc',
  'http://fcm.googleapis.com/wp/abc',
  'wss://fcm.googleapis.com/wp/abc',
  'https://fcm.googleapis.com:8443/wp/abc',
  'https://fcm.googleapis.com.example/wp/abc',
  'https://fcm.googleapis.com@elsewhere.example/',
  'https://user:secret@fcm.googleapis.com/wp/abc',
  'https://elsewhere.example\\@fcm.googleapis.com/',
  'https://elsewhere.example/fcm.googleapis.com',
  'https://elsewhere.example#.push.apple.com',
  'https://storage.googleapis.com/abc',
  'https://webpush.apple.com/abc',
  'https://localhost/',
  'https://[::1]/',
  'https://10.0.0.1/',
  'http://127.0.0.1:8091/push/abc',
  'https://127.0.0.1:8090/push/abc',
  'http://push.example/abc',
  'https://inner.push.example/abc',
  'blob:https://push.example/abc',
  'file:///push',
])('"%s" is refused', (endpoint) => {
  expect(isPushEndpoint(endpoint, OWN)).toBe(false);
});
