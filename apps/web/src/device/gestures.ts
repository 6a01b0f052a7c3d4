/** What browsers count as a user's gesture. They differ, and WebKit wants the end of a tap. */
const GESTURES = ['pointerup', 'touchend', 'click', 'keydown'] as const;

/** Calls back inside every tap or key press, and returns a function that stops it. */
export function onGesture(listener: () => void): () => void {
  const listening = new AbortController();
  // Each caller gets a listener of its own, so that one who stops leaves the others listening.
  for (const type of GESTURES) addEventListener(type, () => listener(), { capture: true, signal: listening.signal });
  return () => listening.abort();
}
