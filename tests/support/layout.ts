/** Runs in the page: every piece of text or control that is clipped, overlaps another, or is wider than the page. */
export function layoutFaults() {
  /** Rounding, and letters that lean out of their boxes. */
  const SLACK = 2;
  const CONTROLS = 'button, a[href], input, select, summary';
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const styles = new Map();
  const styleOf = (element) => styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const lineage = (element) => (element ? [element, ...(element === root ? [] : lineage(element.parentElement))] : []);
  const nameOf = ({ node }) => `"${(node.textContent.trim() || node.ariaLabel || node.nodeName).slice(0, 40)}"`;

  /** Not drawn, drawn as a picture, or only passing over the page. */
  const isLeftOut = (element) =>
    !element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) ||
    element.closest('svg, .visually-hidden, option') ||
    lineage(element).some((each) => styleOf(each).clipPath !== 'none' || styleOf(each).pointerEvents === 'none');

  const pieces = [...root.querySelectorAll(CONTROLS)]
    .filter((node) => !isLeftOut(node) && styleOf(node).display !== 'inline')
    .map((node) => ({ node, within: node.parentElement, box: node.getBoundingClientRect().toJSON() }));
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (!node.data.trim() || isLeftOut(node.parentElement)) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box has room above and below its letters.
      const box = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      pieces.push({ node, within: node.parentElement, box });
    }
  }

  const faults = new Set();
  if (document.documentElement.scrollWidth > innerWidth) faults.add('The page scrolls sideways');
  for (const piece of pieces) {
    for (const [axis, start, end] of [
      ['X', 'left', 'right'],
      ['Y', 'top', 'bottom'],
    ]) {
      let mayBeCut = false;
      for (const frame of lineage(piece.within)) {
        const style = styleOf(frame);
        const overflow = style[`overflow${axis}`];
        if (style.display === 'contents' || (overflow === 'visible' && !frame.matches('button'))) continue;
        mayBeCut ||=
          /auto|scroll/.test(overflow) || style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none';
        const edges = frame.getBoundingClientRect();
        const [from, to] = [Math.max(piece.box[start], edges[start]), Math.min(piece.box[end], edges[end])];
        // What is wholly out of sight has been put away on purpose.
        const isCut = to > from && piece.box[end] - piece.box[start] - (to - from) > SLACK;
        if (isCut && !mayBeCut) faults.add(`${nameOf(piece)} is clipped`);
        Object.assign(piece.box, { [start]: from, [end]: to });
      }
    }
  }

  const shown = pieces.filter(({ box }) => box.right - box.left > SLACK && box.bottom - box.top > SLACK);
  /** A panel that lies over the page hides what is under it, and so overlaps nothing. */
  const isPanel = ({ position, backgroundColor }, { height }) =>
    /sticky|fixed/.test(position) || (position === 'absolute' && backgroundColor.startsWith('rgb(') && height > 44);
  const layerOf = ({ within }) => lineage(within).find((each) => isPanel(styleOf(each), each.getBoundingClientRect()));
  for (const [index, one] of shown.entries()) {
    if (one.box.left < -SLACK || one.box.right > innerWidth + SLACK) faults.add(`${nameOf(one)} is off the page`);
    for (const other of shown.slice(index + 1)) {
      const across = Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
      const down = Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
      if (across <= SLACK || down <= SLACK || one.node === other.node || layerOf(one) !== layerOf(other)) continue;
      const isOwnLabel =
        one.node.closest && (one.node.contains(other.node) || one.node.closest('label')?.contains(other.node));
      if (!isOwnLabel) faults.add(`${nameOf(one)} overlaps ${nameOf(other)}`);
    }
  }
  return [...faults];
}
