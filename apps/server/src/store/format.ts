import { STORE_FORMAT, StoreRefused } from './store.ts';

/** Refuses a store whose recorded format this version cannot read. */
export function checkFormat(recorded: string, description: string): void {
  if (!/^[1-9]\d{0,8}$/.test(recorded)) {
    throw new StoreRefused(`The format record of ${description} is damaged. Restore it from a backup.`);
  }
  if (Number(recorded) > STORE_FORMAT) {
    throw new StoreRefused(
      `A newer Taproom wrote ${description} (format ${recorded}; this version reads ${STORE_FORMAT}). Upgrade Taproom.`,
    );
  }
}
