import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The path of the first of `names` that is on PATH. */
export function findOnPath(...names: string[]): string | null {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const ending = process.platform === 'win32' ? '.exe' : '';
  return names.flatMap((name) => folders.map((folder) => join(folder, name + ending))).find(isProgram) ?? null;
}

function fromSetting(setting: string): string | null {
  const path = process.env[setting];
  if (path && !isProgram(path)) throw new Error(`${setting} is ${path}, which is not a program.`);
  return path || null;
}

/** The path of redis-server: from REDIS_SERVER_PATH, or on PATH. */
export function findRedisServer(): string | null {
  return fromSetting('REDIS_SERVER_PATH') ?? findOnPath('redis-server');
}

/** The path of nginx: from NGINX_PATH, on PATH, or in /usr/sbin, which an ordinary user's PATH leaves out. */
export function findNginx(): string | null {
  return fromSetting('NGINX_PATH') ?? findOnPath('nginx') ?? ['/usr/sbin/nginx'].find(isProgram) ?? null;
}

/** The path of Caddy: from CADDY_PATH, or on PATH. */
export function findCaddy(): string | null {
  return fromSetting('CADDY_PATH') ?? findOnPath('caddy');
}

/** The path of Chromium: from CHROMIUM_PATH, on PATH, or Playwright's own download. */
export function findChromium(): string | null {
  const found = fromSetting('CHROMIUM_PATH') ?? findOnPath('chromium', 'chromium-browser', 'google-chrome');
  if (found) return found;
  // Playwright is slow to load, so only those who need it do.
  const { chromium }: typeof import('@playwright/test') = createRequire(import.meta.url)('@playwright/test');
  return isProgram(chromium.executablePath()) ? chromium.executablePath() : null;
}

/** The path of Chromium's headless shell, on PATH, unless CHROMIUM_PATH asks for a particular Chromium. */
export function findHeadlessShell(): string | null {
  return process.env.CHROMIUM_PATH ? null : findOnPath('chromium-headless-shell', 'chrome-headless-shell');
}

/** The path of Firefox: from FIREFOX_PATH, or on PATH. */
export function findFirefox(): string | null {
  return fromSetting('FIREFOX_PATH') ?? findOnPath('firefox-esr', 'firefox');
}

/** The path of WebKitGTK's own browser, if its driver is here too, with the display and the bus that they need. */
export function findWebKit(): string | null {
  if (!['WebKitWebDriver', 'xvfb-run', 'xauth', 'dbus-run-session'].every((name) => findOnPath(name))) return null;
  const libraries = existsSync('/usr/lib') ? readdirSync('/usr/lib').map((name) => join('/usr/lib', name)) : [];
  const browsers = ['/usr/libexec', '/usr/lib', ...libraries].map((at) => join(at, 'webkit2gtk-4.1/MiniBrowser'));
  return browsers.find(isProgram) ?? null;
}
