import type { GroupCommit } from './group-commit.ts';

/** How the parts of an LMDB store reach its file: with its time limits, and with failures as `StoreUnavailable`. */
export interface Access {
  read<Value>(lookUp: () => Value): Value;
  write(...change: Parameters<GroupCommit['add']>): Promise<boolean>;
}
