// Fallbacks for the CSS that the oldest supported browsers lack and that Vite cannot lower: container queries and units,
// `:has()`, `:is()`, `dvh`, and `translate` and its kin. They sit behind `@supports not`, so a newer browser never sees them.
// client/src/old-browsers.ts reads the `--when` rules, and marks the elements for which they hold.

import { createHash } from 'node:crypto';
import postcss, { AtRule, type ChildNode, type Rule } from 'postcss';
import type { Plugin } from 'vite';

/** Smart TVs of 2022 have Chromium 87. Every iPhone that runs iOS 15 can have 15.4, which brought `<dialog>`. */
export const OLDEST_BROWSERS: string[] = ['chrome87', 'safari15.4', 'ios15.4', 'firefox125'];

const NO_CONTAINERS = 'not (container-type:size)';
const NEW_UNIT = /(?<![\w.-])(-?[\d.]+)(cqw|cqh|cqi|cqb|cqmin|dvh|svh)\b/g;
const HAS = /:has\(((?:[^()]|\([^()]*\))*)\)/;
const ANY_OF = /:(?:is|where)\(((?:[^()]|\([^()]*\))*)\)/;
const NONE_OF = new RegExp(`:not\\(${ANY_OF.source}\\)`);
const PSEUDO_ELEMENT = /(::[\w-]+|:before|:after)?$/;
const TRANSFORMS = ['translate', 'rotate', 'scale'];

export function oldBrowsers(): Plugin {
  return {
    name: 'old-browsers',
    enforce: 'post',
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'asset' && file.fileName.endsWith('.css')) file.source = withFallbacks(String(file.source));
      }
    },
  };
}

/** Takes flat CSS, with no nesting. */
export function withFallbacks(css: string): string {
  const root = postcss.parse(css);
  root.walkDecls((declaration) => {
    const { value } = declaration;
    declaration.value = value.replace(NEW_UNIT, 'calc($1*var(--$2,1$2))');
    // Before Chromium 93 only a grid knows `end`, and both know `flex-end`.
    const isReversed = String(declaration.parent).includes('-reverse');
    if (/^(justify|align)-/.test(declaration.prop) && value === 'end' && !isReversed) declaration.value = 'flex-end';
    if (/\bsafe /.test(value)) declaration.cloneBefore({ value: value.replaceAll('safe ', '') });
  });
  const rules: Rule[] = [];
  root.walkRules((rule) => {
    if (rule.parent?.type !== 'atrule' || (rule.parent as AtRule).name !== 'keyframes') rules.push(rule);
  });
  for (const rule of rules) {
    standInForContainer(rule);
    standInForTransforms(rule);
    standInForHas(rule);
    if (ANY_OF.test(rule.selector) && !HAS.test(rule.selector)) {
      rule.after(unless('selector(:is(a))', [rule.clone({ selectors: rule.selectors.flatMap(spelledOut) })]));
    }
  }
  root.walkAtRules('container', (query) => {
    const copy = query.clone({ name: 'supports', params: NO_CONTAINERS });
    const marks: ChildNode[] = [];
    copy.walkRules((rule) => {
      const subjects = rule.selectors.map((selector) => selector.replace(PSEUDO_ELEMENT, ''));
      const mark = markFor(subjects.join(), { container: query.params }, marks);
      rule.selectors = rule.selectors.map((selector) => selector.replace(PSEUDO_ELEMENT, `[${mark}]$1`));
    });
    query.after(copy.append(marks));
  });
  return root.toString();
}

/** The name of the attribute that will say whether `test` holds. Adds the rule that asks for it. */
function markFor(selectors: string, test: object, rules: ChildNode[]): string {
  const selector = postcss.list
    .comma(selectors.replace(new RegExp(HAS, 'g'), ''))
    .flatMap(spelledOut)
    .join();
  const mark = `data-when-${createHash('sha1')
    .update(selector + JSON.stringify(test))
    .digest('hex')
    .slice(0, 6)}`;
  const value = JSON.stringify(encodeURIComponent(JSON.stringify({ selector, mark, ...test })));
  rules.push(postcss.rule({ selector: 'when' }).append({ prop: '--when', value }));
  return mark;
}

/** One selector for each choice in an `:is()` or a `:where()`. Under `:not()`, one that refuses them all. */
function spelledOut(selector: string): string[] {
  const [, refused] = NONE_OF.exec(selector) ?? [];
  if (refused !== undefined) {
    const each = postcss.list.comma(refused).map((choice) => `:not(${choice})`);
    return spelledOut(selector.replace(NONE_OF, () => each.join('')));
  }
  const [, choices] = ANY_OF.exec(selector) ?? [];
  if (choices === undefined) return [selector];
  return postcss.list.comma(choices).flatMap((choice) => spelledOut(selector.replace(ANY_OF, () => choice)));
}

function unless(supported: string, nodes: ChildNode[]): AtRule {
  return new AtRule({ name: 'supports', params: `not ${supported}` }).append(nodes);
}

function standInForContainer(rule: Rule): void {
  rule.walkDecls(/^container(-type)?$/, ({ value }) => {
    const [type = '', name = ''] = value
      .split('/')
      .map((part) => part.trim())
      .reverse();
    const nodes: ChildNode[] = [];
    markFor(rule.selector, { name, type }, nodes);
    if (type === 'size')
      nodes.push(postcss.rule({ selector: rule.selector }).append({ prop: 'contain', value: 'size layout' }));
    rule.after(unless('(container-type:size)', nodes));
  });
}

function standInForTransforms(rule: Rule): void {
  const steps: string[] = [];
  for (const name of TRANSFORMS) {
    rule.walkDecls(name, ({ value }) => {
      if (value !== 'none') steps.push(`${name}(${postcss.list.space(value).join()})`);
    });
  }
  if (steps.length === 0) return;
  const copy = postcss.rule({ selector: rule.selector }).append({ prop: 'transform', value: steps.join(' ') });
  rule.after(unless('(scale:1)', [copy]));
}

// One selector that a browser cannot read costs it the whole list, so the copy has the others too.
function standInForHas(rule: Rule): void {
  if (!HAS.test(rule.selector)) return;
  const nodes: ChildNode[] = [];
  function marked(selector: string): string {
    const found = HAS.exec(selector);
    if (!found) return selector;
    const mark = markFor(selector.slice(0, found.index) || '*', { has: found[1] }, nodes);
    return marked(selector.replace(HAS, `[${mark}]`));
  }
  const selectors = rule.selectors.flatMap(spelledOut).map(marked);
  rule.after(unless('selector(:has(a))', [...nodes, rule.clone({ selectors })]));
}
