import { useLayoutEffect, useState } from 'react';
import { drift, type Sway } from './drift.ts';

/** The hand as it is drawn in this frame, or null while nothing is held. Each hold has a drift of its own. */
export function useSway(isHeld: boolean, sigma: number): Sway | null {
  const [sway, setSway] = useState<Sway | null>(null);
  // A layout effect, so that the quickest tap already has a sway to throw with.
  useLayoutEffect(() => {
    if (!isHeld) return;
    const swayAt = drift(Math.floor(Math.random() * 2 ** 32), sigma);
    const start = performance.now();
    let frame = 0;
    function draw(): void {
      setSway(swayAt((performance.now() - start) / 1000));
      frame = requestAnimationFrame(draw);
    }
    draw();
    return () => cancelAnimationFrame(frame);
  }, [isHeld, sigma]);
  return isHeld ? sway : null;
}
