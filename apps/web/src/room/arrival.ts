import type { Command, RoomView } from '@taproom/rules';

/** By a room's code, what this page does there as soon as it is in, such as seating the host who has just opened it. */
export const onArrival = new Map<string, (room: RoomView) => readonly Command[]>();

/** The address that moves a seat to the device that opens it. The key is in the fragment, which reaches no server log. */
export function handoverPath(code: string, key: string): string {
  return `/r/${code}#move=${key}`;
}

/** The handover key in the page's address, or '' if it has none. */
export function handoverKey(): string {
  return /^#move=([\w-]+)$/.exec(location.hash)?.[1] ?? '';
}
