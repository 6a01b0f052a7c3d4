/**
 * Fallbacks for the CSS that the oldest supported browsers lack, where the minifier has none. A current browser ignores
 * them all. Those that need measuring are completed by apps/web/src/old-browsers.
 */
import hasPseudo from 'css-has-pseudo';
import postcss, { AtRule, type Declaration, type Root, Rule } from 'postcss';
import nesting from 'postcss-nesting';
import parseValue, { type FunctionNode } from 'postcss-value-parser';

const NEW_UNIT = /(?<![\w-])(-?[\d.]+)(cqw|cqh|cqmin|dvh|lh)\b/g;
const SIZE_TEST = /^\((?:(min|max)-(width|height|aspect-ratio):|(width|height) ([<>])=) ([\d.]+)(rem| \/ [\d.]+)\)$/;
const PSEUDO_ELEMENT = /(::[\w-]+)?$/;

/** In the order in which they apply, with the values that change nothing. */
const TRANSFORMS = { translate: '0', rotate: '0deg', scale: '1' };

function unless(feature: string, ...nodes: (Rule | AtRule)[]): AtRule {
  return new AtRule({ name: 'supports', params: `not (${feature})` }).append(nodes);
}

function declarationsOf({ nodes }: Rule): Declaration[] {
  return nodes.filter((node) => node.type === 'decl');
}

function isKeyframe({ parent }: Rule): boolean {
  return parent instanceof AtRule && parent.name === 'keyframes';
}

/** Adds a copy of each rule or animation that `rewrite` changes, for browsers without a feature. */
function rewriteUnless(root: Root, feature: string, rewrite: (rule: Rule) => boolean): void {
  const originals = new Set<Rule | AtRule>();
  root.walkRules((rule) => void originals.add(isKeyframe(rule) ? (rule.parent as AtRule) : rule));
  for (const original of originals) {
    const copy = original.clone();
    const rules = copy instanceof Rule ? [copy] : (copy.nodes as Rule[]);
    if (rules.filter(rewrite).length > 0) original.after(unless(feature, copy));
  }
}

/** `translate`, `rotate` and `scale` as one `transform`. Variables carry the parts that other rules have set. */
function joinTransforms(rule: Rule): boolean {
  const parts = declarationsOf(rule).filter(({ prop }) => prop in TRANSFORMS);
  if (parts.length === 0) return false;
  const steps = Object.entries(TRANSFORMS).map(([name, neutral]) => {
    const written = parts.find(({ prop }) => prop === name)?.value;
    const value = written === 'none' ? neutral : written && postcss.list.space(written).join(', ');
    if (value && !isKeyframe(rule)) rule.append({ prop: `--own-${name}`, value });
    return `${name}(${value ?? `var(--own-${name}, ${neutral})`})`;
  });
  rule.append({ prop: 'transform', value: steps.join(' ') });
  return true;
}

/** A mix of colours as the first of them. */
function unmixColours(rule: Rule): boolean {
  const mixing = declarationsOf(rule).filter(({ value }) => value.includes('color-mix('));
  for (const declaration of mixing) {
    declaration.value = parseValue.stringify(parseValue(declaration.value).nodes, (node) => {
      if (node.type !== 'function' || node.value !== 'color-mix') return undefined;
      const [, firstColour = ''] = postcss.list.comma(parseValue.stringify((node as FunctionNode).nodes));
      return postcss.list.space(firstColour)[0];
    });
  }
  return mixing.length > 0;
}

function breakAnywhere(rule: Rule): boolean {
  const wraps = declarationsOf(rule).some(({ prop, value }) => prop === 'overflow-wrap' && value === 'anywhere');
  if (wraps) rule.append({ prop: 'word-break', value: 'break-word' });
  return wraps;
}

/** Marks a container for the script that measures it. */
function markContainer(rule: Rule): boolean {
  const type = declarationsOf(rule).find(({ prop }) => prop === 'container-type');
  if (!type) return false;
  if (rule.toString().includes('var(--cq')) {
    throw rule.error("A container's own rule can't use container units: old browsers would measure the wrong box.");
  }
  rule.removeAll().append({ prop: '--is-container', value: '1' }, { prop: 'contain', value: type.value });
  return true;
}

/** A container query as a selector for containers, which the script gives a word for each test that they pass. */
function containersMatching(query: AtRule): string {
  const negated = /^not \((.*)\)$/.exec(query.params)?.[1];
  const tests = (negated?.replace(/^(?!\()(.*)/, '($1)') ?? query.params).split(' and ').map((test) => {
    const [, bound, feature, side, sign, amount, unit] = SIZE_TEST.exec(test) ?? [];
    if (!unit) throw query.error(`Old browsers have no fallback for the container test ${test}.`);
    const limit = Number(amount) / (unit === 'rem' ? 1 : Number(unit.replace('/', '')));
    return `[data-fits~="${bound ?? (sign === '>' ? 'min' : 'max')}:${feature ?? side}:${limit}"]`;
  });
  return negated ? `[data-fits]:not(${tests.join('')})` : tests.join('');
}

function addQueryFallback(query: AtRule): void {
  const within = `:where(${containersMatching(query)} *)`;
  const copy = query.clone({ name: 'supports', params: 'not (container-type: size)' });
  copy.walkRules((rule) => {
    rule.selectors = rule.selectors.map((selector) => selector.replace(PSEUDO_ELEMENT, `${within}$1`));
  });
  query.after(copy);
}

/** A style sheet with its fallbacks. It fails on what it can't give a fallback, naming the line. */
export async function addFallbacks(css: string, from: string): Promise<string> {
  const { root } = await postcss(nesting(), hasPseudo()).process(css, { from });
  const sheet = root as Root;
  sheet.walkDecls((declaration) => {
    declaration.value = declaration.value.replace(NEW_UNIT, 'calc($1 * var(--$2, 1$2))');
  });
  rewriteUnless(sheet, 'color: color-mix(in srgb, red, red)', unmixColours);
  rewriteUnless(sheet, 'overflow-wrap: anywhere', breakAnywhere);
  rewriteUnless(sheet, 'translate: 0', joinTransforms);
  rewriteUnless(sheet, 'container-type: size', markContainer);
  sheet.walkAtRules('container', addQueryFallback);
  return sheet.toString();
}
