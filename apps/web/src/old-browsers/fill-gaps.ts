/** What the oldest supported browsers lack, each fetched only by a browser that lacks it. */
const GAPS: readonly (readonly [isPresent: boolean, fill: () => Promise<unknown>])[] = [
  // Of the built-ins, browsers gained this one last.
  ['toSorted' in Array.prototype, () => import('./built-ins.ts')],
  ['showModal' in document.createElement('dialog'), () => import('./dialogs.ts')],
  [CSS.supports('container-type: size'), () => import('./containers.ts')],
  [CSS.supports('height: 1dvh'), () => import('./viewport.ts')],
  [CSS.supports('selector(:has(a))'), () => import('./has.ts')],
];

/** Resolves once the app can run here. The entry's own modules load before that, so they may only define things. */
export async function fillGaps(): Promise<void> {
  await Promise.all(GAPS.map(([isPresent, fill]) => isPresent || fill()));
}
