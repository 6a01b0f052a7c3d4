import { expect, test } from 'vitest';
import { readSettings } from '../settings.ts';
import { publicOrigin } from './public-origin.ts';

test.each([
  ['localhost:3000', { HOST: '192.168.1.4' }, 'http://192.168.1.4:3000'],
  ['127.0.0.1:3000', { HOST: '192.168.1.4' }, 'http://192.168.1.4:3000'],
  ['localhost:3000', { HOST: '127.0.0.1' }, 'http://127.0.0.1:3000'],
  ['pub.example', {}, 'http://pub.example'],
  ['pub.example:80', {}, 'http://pub.example'],
  ['pub.example:443', {}, 'https://pub.example'],
  ['localhost:3000', { PUBLIC_URL: 'https://pub.example/' }, 'https://pub.example'],
  ['"><script>', { HOST: '127.0.0.1' }, 'http://127.0.0.1:3000'],
])('a request to %s with %j shares %s', (host, env, origin) => {
  expect(publicOrigin({ host, protocol: 'http', socket: { localPort: 3000 } }, readSettings(env))).toBe(origin);
});
