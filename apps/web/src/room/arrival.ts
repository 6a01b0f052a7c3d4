/** The codes of rooms just opened from the home page, whose host is seated without being asked. */
export const sitOnArrival = new Set<string>();

/** The address that moves a seat to the device that opens it. The key is in the fragment, which reaches no server log. */
export function handoverPath(code: string, key: string): string {
  return `/r/${code}#move=${key}`;
}

/** The handover key in the page's address, or '' if it has none. */
export function handoverKey(): string {
  return /^#move=([\w-]+)$/.exec(location.hash)?.[1] ?? '';
}
