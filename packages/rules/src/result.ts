/** Why the rules can refuse something. */
export type RefusalCode = 'invalid' | 'not-found' | 'forbidden' | 'not-your-turn' | 'illegal-move' | 'stale';

/** A refusal: a code for programs and a sentence for the player. */
export interface Refusal {
  readonly ok: false;
  readonly error: { readonly code: RefusalCode; readonly message: string };
}

/** A value, or the reason there is none. */
export type Result<Value> = { readonly ok: true; readonly value: Value } | Refusal;

/** Wraps a value as a success. */
export function accept<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

/** Builds a refusal. */
export function refuse(code: RefusalCode, message: string): Refusal {
  return { ok: false, error: { code, message } };
}
