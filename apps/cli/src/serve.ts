import type { RunningServer, Settings } from '@taproom/server';
import type { Command } from 'commander';
import { renderUnicodeCompact } from 'uqr';

function banner({ port, store }: RunningServer, settings: Settings, lanAddresses: readonly string[]): string {
  const network = lanAddresses.map((address) => `http://${address}:${port}`);
  const shared = settings.publicOrigin ?? network[0];
  const localName =
    settings.host === undefined || settings.host === '0.0.0.0' || settings.host === '::' ? 'localhost' : settings.host;
  return [
    '',
    'Taproom is open.',
    '',
    `  Local    http://${localName.includes(':') ? `[${localName}]` : localName}:${port}`,
    ...network.map((url) => `  Network  ${url}`),
    ...(settings.publicOrigin ? [`  Public   ${settings.publicOrigin}`] : []),
    `  Store    ${store}`,
    '',
    ...(shared ? [renderUnicodeCompact(shared, { border: 2 }), ''] : []),
  ].join('\n');
}

async function serve(): Promise<void> {
  // The other commands start quicker without the server.
  const { lanAddresses, readSettings, startServer } = await import('@taproom/server');
  const settings = readSettings(process.env);
  const server = await startServer(settings, new URL('.', import.meta.url));
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void server.close().finally(() => process.exit()));
  }
  console.log(banner(server, settings, lanAddresses(settings.host)));
}

/** Adds `taproom serve`, which is also what `taproom` alone does. */
export function addServeCommand(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the web app; PORT, HOST, DATA_DIR, REDIS_URL and PUBLIC_URL set it up')
    .allowExcessArguments()
    .action((_options, { args: [unknown] }: Command) => {
      if (unknown !== undefined) throw new Error(`There is no command "${unknown}". See taproom --help.`);
      return serve();
    });
}
