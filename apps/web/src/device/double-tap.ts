/**
 * Keeps the second half of a double tap off whatever the first half put under the finger. For a moment after each tap,
 * controls that newly appear there take no pointer events. A control that stays can be tapped as fast as one likes, so
 * one whose meaning changes must be given a new React `key`.
 */
import './double-tap.css';

const SETTLE_MS = 350;
/** The second tap lands near the first, not on it. In px. */
const SPREAD = 14;
const OFFSETS = [-SPREAD, 0, SPREAD];
const CONTROLS = 'a, button, dialog, input, label, select, summary, textarea, [role="application"], [role="button"]';
/** double-tap.css turns off the pointer events of whatever has this attribute. */
const SETTLING = 'data-settling';

/** Stops the latest tap looking for new controls. Only one looks at a time, so no control is held by two. */
let stopLooking = (): void => undefined;

/** A point under the finger, and the controls that a tap there would have reached when the finger came down. */
interface Spot {
  readonly x: number;
  readonly y: number;
  readonly before: readonly Element[];
}

/** The controls at a point, topmost first. A drawing that is in no control, such as a dartboard, counts as one. */
function controlsAt(x: number, y: number): Element[] {
  return document
    .elementsFromPoint(x, y)
    .flatMap((element) => element.closest(CONTROLS) ?? element.closest('svg') ?? []);
}

function spotAt(x: number, y: number): Spot {
  const top = document.elementFromPoint(x, y);
  return { x, y, before: controlsAt(x, y).filter((control) => control.contains(top)) };
}

/** `spared` are never held off: the tapped control, and what an earlier tap holds, or steady tapping would never get through. */
function settle(spots: readonly Spot[], spared: readonly Element[]): void {
  stopLooking();
  const settling = new Set<Element>();
  const markNewControls = (): void => {
    for (const { x, y, before } of spots) {
      for (const control of controlsAt(x, y)) {
        if (before.includes(control) || spared.includes(control)) continue;
        settling.add(control);
        control.setAttribute(SETTLING, '');
      }
    }
  };
  // The observer sees a control arrive before any tap can; the frames see one slide in.
  const observer = new MutationObserver(markNewControls);
  observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ['open'] });
  let frame = 0;
  const onFrame = (): void => {
    markNewControls();
    frame = requestAnimationFrame(onFrame);
  };
  onFrame();
  const stop = (): void => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  };
  stopLooking = stop;
  setTimeout(() => {
    stop();
    for (const control of settling) control.removeAttribute(SETTLING);
  }, SETTLE_MS);
}

function onPress(down: PointerEvent): void {
  const { clientX: x, clientY: y } = down;
  const spots = OFFSETS.flatMap((dx) => OFFSETS.map((dy) => spotAt(x + dx, y + dy)));
  const spared = [...spotAt(x, y).before, ...document.querySelectorAll(`[${SETTLING}], [${SETTLING}] *`)];
  const listening = new AbortController();
  const onRelease = (up: PointerEvent): void => {
    if (up.pointerId !== down.pointerId) return;
    listening.abort();
    const isTap = up.type === 'pointerup' && Math.hypot(up.clientX - x, up.clientY - y) <= SPREAD;
    if (isTap) settle(spots, spared);
  };
  addEventListener('pointerup', onRelease, { capture: true, signal: listening.signal });
  addEventListener('pointercancel', onRelease, { capture: true, signal: listening.signal });
}

/** Starts guarding the whole page. */
export function guardAgainstDoubleTaps(): void {
  addEventListener('pointerdown', onPress, true);
}
