import { type ErrorCode, type Failure, fail } from '@taproom/protocol';
import type { ErrorRequestHandler, Response } from 'express';
import type { Logger } from 'pino';
import { explain } from '../failures.ts';
import { TOO_LARGE } from '../message-size.ts';

const STATUS: Readonly<Record<ErrorCode, number>> = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  'not-found': 404,
  'not-your-turn': 409,
  'illegal-move': 409,
  stale: 409,
  'rate-limited': 429,
  internal: 500,
  unavailable: 503,
};

/** The HTTP status that fits a failure. */
export function statusOf({ error }: Failure): number {
  return STATUS[error.code];
}

/** The response, saying when to try again if the failure is a limit. */
export function withRetryAfter(response: Response, { error }: Failure): Response {
  return error.code === 'rate-limited' ? response.set('Retry-After', String(error.retryAfter ?? 1)) : response;
}

/** Answers with an error in the API's form. */
export function sendFailure(response: Response, failure: Failure, status = statusOf(failure)): void {
  withRetryAfter(response, failure).status(status).json({ error: failure.error });
}

/** Answers for whatever a route or Express itself threw. */
export function errorHandler(log: Logger): ErrorRequestHandler {
  return (error: { status?: number; type?: string }, _request, response, next) => {
    if (response.headersSent) return next(error);
    const { status = 500, type } = error;
    if (status >= 500) return sendFailure(response, explain(error, log));
    if (status === 413) return sendFailure(response, TOO_LARGE, status);
    const message = type === 'entity.parse.failed' ? 'The body is not valid JSON.' : 'The request is malformed.';
    sendFailure(response, fail('invalid', message), status);
  };
}
