import { vi } from 'vitest';

/** The entry at `seq`, with a nonce and a body of its own. */
export const entry = (seq: number, nonce = 1000 + seq, body = `entry ${seq}`) => ({ seq, nonce, body });

/** A follower that records what it hears. */
export const follower = () => ({ onEntry: vi.fn(), onPresence: vi.fn(), onGap: vi.fn() });
