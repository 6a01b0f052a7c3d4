/** Builds for `npm pack` and for an install from git. Plain JavaScript, since nothing may be installed yet. */
import { spawnSync } from 'node:child_process';

const { npm_config_user_agent: installer = '', npm_config_ignore_scripts: ignoreScripts } = process.env;

// pnpm runs this after each install, the build's own too, and npm 10 runs it even when told to ignore scripts.
if (!installer.startsWith('pnpm') && ignoreScripts !== 'true') {
  // npm hands its flags down, and these would send the build's tools elsewhere or leave them out.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|prefix|location|dry_run|omit)$/i.test(name),
  );
  // Standard output is kept for the tarball's name.
  const { status } = spawnSync('npx -y pnpm build', {
    shell: true,
    stdio: ['ignore', 2, 2],
    env: Object.fromEntries(inherited),
  });
  process.exitCode = status ?? 1;
}
