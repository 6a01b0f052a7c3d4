import type { RefusalCode } from '@taproom/rules';

/** Every reason that a request can fail for. */
export type ErrorCode = RefusalCode | 'unauthorized' | 'rate-limited' | 'unavailable' | 'internal';

/** A code for programs and a sentence for people. */
export interface Problem {
  readonly code: ErrorCode;
  readonly message: string;
  /** With `rate-limited`, the seconds until it is worth trying again, if that is known. */
  readonly retryAfter?: number;
}

/** The acknowledgement of a request that failed. */
export interface Failure {
  readonly ok: false;
  readonly error: Problem;
}

/** Any acknowledgement. */
export type Reply<Fields = unknown> = ({ readonly ok: true } & Fields) | Failure;

/** Builds a failure. */
export function fail(code: ErrorCode, message: string): Failure {
  return { ok: false, error: { code, message } };
}

/** A problem's message for a player: without the path of the field at fault, such as `options.start`, that programs get. */
export function plainMessage({ code, message }: Problem): string {
  return code === 'invalid' ? message.replace(/^[a-z]+(\.\w+)*: /, '') : message;
}

/** Whether the same request may work if it is sent again. */
export function isTemporary({ code }: Problem): boolean {
  return code === 'unavailable' || code === 'internal';
}
