export { readSettings } from '../../settings.ts';
export { StoreUnavailable } from '../store.ts';
export { exportBackup } from './export.ts';
export { importBackup } from './import.ts';
