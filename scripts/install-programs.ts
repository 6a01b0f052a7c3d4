import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  findCaddy,
  findChromium,
  findFirefox,
  findNginx,
  findOnPath,
  findRedisServer,
  findWebKit,
} from './programs.ts';

const PLAYWRIGHT = fileURLToPath(import.meta.resolve('@playwright/test/cli'));

const REDIS_INSTALL = process.platform === 'darwin' ? 'brew install redis' : 'sudo apt-get install redis-server';
const NGINX_INSTALL = process.platform === 'darwin' ? 'brew install nginx' : 'sudo apt-get install nginx';
const CADDY_INSTALL = process.platform === 'darwin' ? 'brew install caddy' : 'sudo apt-get install caddy';
const CHROMIUM_INSTALL = 'npx playwright install --with-deps chromium';
const WEBKIT_PACKAGES = ['webkit2gtk-driver', 'xvfb', 'xauth', 'dbus-x11'];
const WEBKIT_INSTALL = `sudo apt-get install ${WEBKIT_PACKAGES.join(' ')}`;

type Program = 'chromium' | 'firefox' | 'webkit' | 'redis' | 'nginx' | 'caddy' | 'openssl';

function aptInstall(packages: string[]): void {
  if (packages.length === 0 || process.getuid?.() !== 0 || !findOnPath('apt-get')) return;
  console.log(`Installing ${packages.join(', ')} with apt-get.`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of [['update'], ['install', '-y', '--no-install-recommends', ...packages]]) {
    spawnSync('apt-get', ['-qq', '-o', 'DPkg::Lock::Timeout=120', ...args], {
      env,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  }
}

/** Gets the browsers, redis-server, the proxies and openssl where it can. */
export function installPrograms(): void {
  // Ubuntu's chromium and firefox packages are only pointers to snaps.
  const isDebian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  aptInstall([
    ...(isDebian && !findChromium() ? ['chromium'] : []),
    ...(isDebian && !findOnPath('chromium-headless-shell') ? ['chromium-headless-shell'] : []),
    ...(isDebian && !findFirefox() ? ['firefox-esr'] : []),
    ...(findWebKit() ? [] : WEBKIT_PACKAGES),
    ...(findRedisServer() ? [] : ['redis-server']),
    ...(findNginx() ? [] : ['nginx']),
    ...(findCaddy() ? [] : ['caddy']),
    ...(findOnPath('openssl') ? [] : ['openssl']),
  ]);
  if (!findChromium())
    spawnSync(process.execPath, [PLAYWRIGHT, 'install', '--no-shell', 'chromium'], { stdio: 'inherit' });
}

/** For each program that is missing, how to install it. */
export function missingPrograms(): Partial<Record<Program, string>> {
  return {
    ...(findChromium() ? {} : { chromium: `Chromium is missing. Set CHROMIUM_PATH, or run: ${CHROMIUM_INSTALL}` }),
    ...(findFirefox() ? {} : { firefox: 'Firefox is missing. Install it, or set FIREFOX_PATH.' }),
    ...(findWebKit() ? {} : { webkit: `WebKitGTK is missing. On Linux, run: ${WEBKIT_INSTALL}` }),
    ...(findRedisServer() ? {} : { redis: `redis-server is missing. Set REDIS_SERVER_PATH, or run: ${REDIS_INSTALL}` }),
    ...(findNginx() ? {} : { nginx: `nginx is missing. Set NGINX_PATH, or run: ${NGINX_INSTALL}` }),
    ...(findCaddy() ? {} : { caddy: `Caddy is missing. Set CADDY_PATH, or run: ${CADDY_INSTALL}` }),
    ...(findOnPath('openssl') ? {} : { openssl: 'openssl is missing. Install it.' }),
  };
}
