/** Written by scripts/fit-leaves.ts. */
export const LEAVE_WEIGHTS = '';
