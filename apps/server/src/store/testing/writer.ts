/** A process that appends to the store in a folder until it fails, and prints each `seq` that is acknowledged. */
import { LmdbStore } from '../lmdb/lmdb-store.ts';
import { entry } from './entries.ts';

const store = await LmdbStore.open(process.argv[2] ?? '');
try {
  for (let seq = 1; await store.append('ROOM', seq > 1 ? entry(seq - 1) : null, entry(seq)); seq++) {
    console.log(`stored ${seq}`);
  }
} catch (error) {
  console.log(`${error?.constructor.name} with ${(await store.read('ROOM', 1)).length} kept`);
}
await store.close();
console.log('closed');
