export * from './http.ts';
export * from './messages.ts';
export * from './replies.ts';
export type * from './scene.ts';
export * from './secrets.ts';
