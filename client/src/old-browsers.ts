// Loaded only by browsers from before 2023. scripts/build/old-browsers.ts has written what to look for into the styles.

import 'core-js/es/array/at.js';
import 'core-js/es/array/find-last.js';
import 'core-js/es/array/find-last-index.js';
import 'core-js/es/array/to-reversed.js';
import 'core-js/es/array/to-sorted.js';
import 'core-js/es/array/to-spliced.js';
import 'core-js/es/array/with.js';
import 'core-js/es/object/has-own.js';
import 'core-js/es/string/at.js';

/** A container has a `type`; the others are tests, whose result is the attribute `mark`. */
interface When {
  selector: string;
  mark: string;
  name?: string;
  type?: string;
  container?: string;
  has?: string;
}

interface Box {
  name: string;
  width: number;
  /** Null where only the width is contained. */
  height: number | null;
}

const CONDITION = /(not )?\((min-|max-)?([\w-]+)\s*(:|[<>]=?)\s*([\d.]+)\s*(rem|px|\/\s*[\d.]+)?\)/g;

const read = new WeakMap<CSSStyleSheet, When[]>();

function whensIn(rules: CSSRuleList): When[] {
  return [...rules].flatMap((rule) => {
    if (rule instanceof CSSSupportsRule && !CSS.supports(rule.conditionText)) return [];
    if (!(rule instanceof CSSStyleRule)) return 'cssRules' in rule ? whensIn(rule.cssRules as CSSRuleList) : [];
    const when = rule.style.getPropertyValue('--when');
    return when ? JSON.parse(decodeURIComponent(JSON.parse(when))) : [];
  });
}

function holds(query: string, { width, height }: Box): boolean {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return query.split(' or ').some((all) =>
    [...all.matchAll(CONDITION)].every(([, not, bound, feature, sign, figure, unit = '']) => {
      const actual = feature === 'width' ? width : feature === 'height' ? Number(height) : width / Number(height);
      const limit = Number(figure) * (unit === 'rem' ? rem : unit[0] === '/' ? 1 / Number(unit.slice(1)) : 1);
      const relation = sign === ':' ? (bound === 'min-' ? '>=' : '<=') : String(sign);
      const isSo = actual === limit ? relation.endsWith('=') : actual > limit === relation.startsWith('>');
      return isSo !== Boolean(not);
    }),
  );
}

/** Container units become variables on its children, since its own styles go by the container around it. */
function measure(container: HTMLElement, { name = '', type }: When): Box {
  const style = getComputedStyle(container);
  const padding = (...sides: string[]) =>
    sides.reduce((sum, side) => sum + Number.parseFloat(style.getPropertyValue(`padding-${side}`)), 0);
  const width = container.clientWidth - padding('left', 'right');
  const height = type === 'size' ? container.clientHeight - padding('top', 'bottom') : null;
  const units = {
    cqw: width,
    cqi: width,
    ...(height !== null && { cqh: height, cqb: height, cqmin: Math.min(width, height) }),
  };
  for (const child of container.children as Iterable<HTMLElement>) {
    for (const [unit, size] of Object.entries(units)) child.style.setProperty(`--${unit}`, `${size / 100}px`);
  }
  return { name, width, height };
}

function boxFor(element: Element, query: string, boxes: Map<Element, Box>): Box | undefined {
  const name = /^(?!not )[\w-]+/.exec(query)?.[0];
  const needsHeight = /height|aspect/.test(query);
  for (let outer = element.parentElement; outer; outer = outer.parentElement) {
    const box = boxes.get(outer);
    if (box && (!name || box.name === name) && (!needsHeight || box.height !== null)) return box;
  }
  return undefined;
}

function has(element: Element, inner: string): boolean {
  if (!inner.startsWith('~')) return element.querySelector(`:scope ${inner}`) !== null;
  for (let next = element.nextElementSibling; next; next = next.nextElementSibling) {
    if (next.matches(inner.slice(1))) return true;
  }
  return false;
}

const resizes = new ResizeObserver(() => schedule());
let watched = new Set<Element>();

function update(): void {
  const whens = [...document.styleSheets].flatMap((sheet) => {
    if (!read.has(sheet)) read.set(sheet, whensIn(sheet.cssRules));
    return read.get(sheet) ?? [];
  });
  const containers = whens.filter(({ type }) => type);
  const boxes = new Map<Element, Box>();
  // In the document's order, so that an outer one is measured before what depends on it.
  for (const element of document.querySelectorAll<HTMLElement>(
    containers.map(({ selector }) => selector).join() || 'none',
  )) {
    boxes.set(element, measure(element, containers.findLast(({ selector }) => element.matches(selector)) as When));
    if (!watched.has(element)) resizes.observe(element);
  }
  for (const element of watched) if (!boxes.has(element)) resizes.unobserve(element);
  watched = new Set(boxes.keys());

  for (const { selector, mark, container, has: inner } of whens.filter(({ type }) => !type)) {
    for (const element of document.querySelectorAll(selector)) {
      const box = container && boxFor(element, container, boxes);
      element.toggleAttribute(mark, inner ? has(element, inner) : Boolean(box && holds(container, box)));
    }
  }
}

let scheduled = false;

function schedule(): void {
  if (scheduled) return;
  scheduled = true;
  requestAnimationFrame(() => {
    scheduled = false;
    update();
  });
}

if (!CSS.supports('height', '1dvh')) {
  for (const unit of ['dvh', 'svh']) document.documentElement.style.setProperty(`--${unit}`, '1vh');
}
new MutationObserver(schedule).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ['class', 'disabled'],
});
// `load` is a style sheet's.
for (const event of ['load', 'change', 'focusin', 'focusout']) document.addEventListener(event, schedule, true);
