import { schema } from '@colyseus/schema';

/** A leg and its last dart, as Colyseus synchronises them. */
export const DartsState = schema({
  remaining: ['uint16'],
  turn: 'uint8',
  from: 'uint16',
  thrown: 'uint8',
  aimX: 'float32',
  aimY: 'float32',
  x: 'float32',
  y: 'float32',
  hit: 'string',
});
