import * as v from 'valibot';
import { accept, type Result, refuse } from './result.ts';

/** A schema that turns untrusted input into `Value`. */
export type Schema<Value> = v.GenericSchema<unknown, Value>;

interface Variant<Value> {
  readonly key: string;
  readonly options: readonly (Schema<Value> & { readonly entries?: Record<string, { readonly literal?: unknown }> })[];
}

const MAX_MESSAGE_LENGTH = 240;
const FIRST_ISSUE_ONLY = { abortEarly: true };

/** Of a variant's options, the one that an input names. The library would try each in turn, with an issue for each miss. */
function narrowed<Value>(schema: Schema<Value>, input: unknown): Schema<Value> {
  if (schema.type !== 'variant' || 'pipe' in schema || typeof input !== 'object' || input === null) return schema;
  const { key, options } = schema as unknown as Variant<Value>;
  const name = (input as Record<string, unknown>)[key];
  return (name !== undefined && options.find(({ entries }) => entries?.[key]?.literal === name)) || schema;
}

/** Checks untrusted input against a schema. A refusal names the first field at fault, under `subject`. */
export function check<Value>(schema: Schema<Value>, input: unknown, subject: string): Result<Value> {
  const result = v.safeParse(narrowed(schema, input), input, FIRST_ISSUE_ONLY);
  if (result.success) return accept(result.output);
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const isMissing = issue.input === undefined && path !== null;
  const message = `${path ? `${subject}.${path}` : subject}: ${isMissing ? 'This field is missing.' : issue.message}`;
  // Messages quote the input, which can be long.
  return refuse('invalid', message.length > MAX_MESSAGE_LENGTH ? `${message.slice(0, MAX_MESSAGE_LENGTH)}…` : message);
}

/** A schema for a whole number within bounds. Give a `subject` if players type it, and so read the refusal. */
export function wholeNumber(min: number, max: number, subject?: string): Schema<number> {
  const message = `${subject ? `${subject} is` : 'Expected a whole number'} from ${min} to ${max}.`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

/** A game's options, or a seat's, before the game has checked them. */
export const rawOptionsSchema = /* @__PURE__ */ v.custom<object>(
  (input) => typeof input === 'object' && input !== null && !Array.isArray(input),
  'Options must be an object.',
);

/** The field that marks an event as a stand-in's move. */
export const standIn = /* @__PURE__ */ v.optional(v.literal(true));

/** Checks the shape of a saved game's id. */
export const savedGameIdSchema = /* @__PURE__ */ v.pipe(
  v.string("Expected a saved game's id."),
  v.regex(/^[\w-]{1,64}$/, "Expected a saved game's id, of letters and digits."),
);
