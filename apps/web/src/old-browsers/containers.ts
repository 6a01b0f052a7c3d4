/**
 * Container queries and units. The build has marked each container's rule, and turned units into variables and queries
 * into tests of `data-fits`; this measures the containers and sets both. container-query-polyfill would need the
 * content security policy to allow inline and blob styles.
 */
const SIZE_TEST = /(?:min|max):(?:width|height|aspect-ratio):[\d.]+/g;

const selectors = new Set<string>();
const tests = new Set<string>();
const containers = new Set<HTMLElement>();
const resizes = new ResizeObserver((entries) => {
  for (const { target } of entries) measure(target as HTMLElement);
});

function measure(container: HTMLElement): void {
  const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(container);
  const width = container.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
  const height = container.clientHeight - Number.parseFloat(paddingTop) - Number.parseFloat(paddingBottom);
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const sizes: Record<string, number> = { width: width / rem, height: height / rem, 'aspect-ratio': width / height };
  const passed = [...tests].filter((test) => {
    const [bound, feature = '', limit] = test.split(':');
    return bound === 'min' ? Number(sizes[feature]) >= Number(limit) : Number(sizes[feature]) <= Number(limit);
  });
  container.dataset.fits = passed.join(' ');
  for (const [unit, length] of Object.entries({ cqw: width, cqh: height, cqmin: Math.min(width, height) })) {
    container.style.setProperty(`--${unit}`, `${length / 100}px`);
  }
}

function findContainers(): void {
  for (const container of containers) {
    if (container.isConnected) continue;
    containers.delete(container);
    resizes.unobserve(container);
  }
  if (selectors.size === 0) return;
  for (const container of document.querySelectorAll<HTMLElement>([...selectors].join())) {
    if (containers.has(container)) continue;
    containers.add(container);
    resizes.observe(container);
    measure(container);
  }
}

function readRules(rules: CSSRuleList): void {
  for (const rule of rules) {
    if (rule instanceof CSSStyleRule) {
      if (rule.style.getPropertyValue('--is-container')) selectors.add(rule.selectorText);
      for (const test of rule.selectorText.match(SIZE_TEST) ?? []) tests.add(test);
    } else if (rule instanceof CSSGroupingRule) readRules(rule.cssRules);
  }
}

function readSheets(): void {
  for (const { cssRules } of document.styleSheets) readRules(cssRules);
  findContainers();
  for (const container of containers) measure(container);
}

readSheets();
document.addEventListener('load', ({ target }) => target instanceof HTMLLinkElement && readSheets(), true);
new MutationObserver(findContainers).observe(document.body, { subtree: true, childList: true });

export {};
