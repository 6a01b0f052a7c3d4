/** An endpoint is an address that a stranger gave us, so the server connects only to those of the browsers' own push services. */

/** Chrome's, Firefox's, Safari's and Edge's. */
const PUSH_HOSTS = [
  /^(fcm\.googleapis|jmt17\.google)\.com$/,
  /^[a-z\d-]+\.push\.services\.mozilla\.com$/,
  /^[a-z\d-]+\.push\.apple\.com$/,
  /^[a-z\d-]+\.notify\.windows\.com$/,
];

/** Whether pushes may be sent to an address. `extraOrigins` are the host's own additions. */
export function isPushEndpoint(endpoint: string, extraOrigins: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, origin, host, username, password } = new URL(endpoint);
  if (username || password || !/^https?:$/.test(protocol)) return false;
  // `host` includes any port but the default, which no pattern then matches.
  return extraOrigins.includes(origin) || (protocol === 'https:' && PUSH_HOSTS.some((pattern) => pattern.test(host)));
}
