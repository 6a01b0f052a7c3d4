export * from './http.ts';
export * from './messages.ts';
export * from './replies.ts';
export * from './secrets.ts';
