import { expect, test } from 'vitest';
import { pushObstacle } from './push-obstacle.ts';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148';
const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.5 Safari/605.1.15';
const WEBVIEW = 'Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/126.0 Mobile Safari/537.36';
const NO_PUSH = { isSecure: true, permission: null, userAgent: IPHONE, hasTouch: true };

test.each([
  ['plain HTTP', { isSecure: false }, /HTTPS/],
  ['Safari on an iPhone', { userAgent: `${IPHONE} Safari/604.1` }, /add Taproom to your Home Screen/],
  ['Safari on an iPad', { userAgent: MAC }, /add Taproom to your Home Screen/],
  ['a chat app on an iPhone', {}, /open this link in Safari and add/],
  ['one that also says Safari', { userAgent: `${IPHONE} Safari/604.1 Line/14.9` }, /open this link in Safari and add/],
  ['a chat app on Android', { userAgent: WEBVIEW }, /open this link in Chrome/],
  ['an old Mac', { userAgent: MAC, hasTouch: false }, /open this link in Chrome/],
  ['a browser that said no', { permission: 'denied' }, /settings/],
])('%s is told what would work', (_, differences, advice) => {
  expect(pushObstacle({ ...NO_PUSH, ...differences })).toMatch(advice);
});

test.each(['default', 'granted'])('nothing is in the way on the Home Screen, with permission %s', (permission) => {
  expect(pushObstacle({ ...NO_PUSH, permission })).toBeNull();
});
