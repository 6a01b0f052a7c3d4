import envPaths from 'env-paths';

/** The folder for Taproom's data: `DATA_DIR`, or the user's own. */
export function dataDirOf(env: Readonly<Record<string, string | undefined>>): string {
  return env.DATA_DIR || envPaths('taproom', { suffix: '' }).data;
}
