export type { RoomClientOptions, RoomSnapshot } from './room-client.ts';
export { RoomClient } from './room-client.ts';
