/** What a page can find out about its browser's push. */
export interface PushSupport {
  readonly isSecure: boolean;
  /** Null if the browser has no push. */
  readonly permission: NotificationPermission | null;
  readonly userAgent: string;
  readonly hasTouch: boolean;
}

/** Apps whose own browser may also call itself Safari. */
const IN_AN_APP = /FBAN|FBAV|Instagram|Snapchat|MicroMessenger|\bLine\//;

/** What this browser offers. */
export function pushSupport(): PushSupport {
  const hasPush = 'PushManager' in window && 'Notification' in window && 'serviceWorker' in navigator;
  return {
    isSecure: window.isSecureContext,
    permission: hasPush ? Notification.permission : null,
    userAgent: navigator.userAgent,
    hasTouch: navigator.maxTouchPoints > 1,
  };
}

/** One line that says what would make push work here; null if nothing is in its way. */
export function pushObstacle({ isSecure, permission, userAgent, hasTouch }: PushSupport): string | null {
  if (!isSecure) return 'Notifications would work if this site were on HTTPS.';
  if (permission === 'denied') return "For notifications, allow them for this site in your browser's settings.";
  if (permission !== null) return null;
  // An iPad calls itself a Mac.
  const isApple = /iPhone|iPad/.test(userAgent) || (userAgent.includes('Macintosh') && hasTouch);
  if (!isApple) return 'For notifications, open this link in Chrome, Firefox, Safari or Edge.';
  return IN_AN_APP.test(userAgent) || !userAgent.includes('Safari/')
    ? 'For notifications, open this link in Safari and add it to your Home Screen.'
    : 'For notifications, add Taproom to your Home Screen from the Share menu.';
}
