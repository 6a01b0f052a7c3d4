/** `:has()`, as the attributes that the build has put in its place. */
// @ts-expect-error: the package gives types for its build step alone.
import watchHas from 'css-has-pseudo/browser';

watchHas(document, { observedAttributes: ['aria-pressed'] });
