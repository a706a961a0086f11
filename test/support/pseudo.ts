// Driving and checking a page in the pseudo-language, whose every word ends in padding.

import type { Page } from 'playwright-core';
import { PADDING } from '../../scripts/messages/pseudo.ts';

type Name = string | RegExp;

export function padded(name: Name, exact = false): RegExp {
  const source = typeof name === 'string' ? name.replace(/[^\p{L}\p{N}\s]/gu, '\\$&') : name.source;
  const words = source.replace(/(?<!\\)\p{L}+/gu, `$&${PADDING}*`);
  if (typeof name !== 'string') return new RegExp(words, name.flags);
  return exact ? new RegExp(`^${words}$`) : new RegExp(words, 'i');
}

/** Lets a test go on finding things on this page by their English names. */
export function translateLookUps(page: Page, translate: (name: Name, exact?: boolean) => Name) {
  const [getByRole, getByText] = [page.getByRole.bind(page), page.getByText.bind(page)];
  page.getByRole = (role, { name, exact, ...rest } = {}) =>
    getByRole(role, { ...rest, name: name && translate(name, exact) });
  page.getByText = (text, options) => getByText(translate(text, options?.exact));
}

/** Runs in the page. Each text, label and title, but for what is marked as being in no language or in another. */
export function textsOnPage() {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll('*')) {
    if (element.closest('noscript, code, bdi, [translate=no], body [lang]')) continue;
    for (const name of ['aria-label', 'aria-valuetext', 'aria-description', 'title', 'placeholder', 'alt']) {
      texts.push(element.getAttribute(name) ?? '');
    }
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
  }
  return texts;
}

/** The texts with a word that came from no catalogue, and is none of the `data` that the test has put in. */
export function leftBehind(texts: string[], data: string[]) {
  const known = new Set(
    data
      .join()
      .toLowerCase()
      .match(/\p{L}+/gu),
  );
  const isStray = (word: string) => !word.endsWith(PADDING) && !known.has(word);
  return texts.filter((text) =>
    text
      .toLowerCase()
      .match(/\p{L}{2,}/gu)
      ?.some(isStray),
  );
}

/** Runs in the page. Words that reach out of their control, their card or the screen, or that something cuts off. A name may be cut. */
export function overflowingText() {
  const problems: string[] = [];
  const walker = document.createTreeWalker(
    document.querySelector('dialog[open]') ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  while (walker.nextNode()) {
    const { parentElement: element, textContent: text } = walker.currentNode;
    if (!text?.includes('ø') || element!.closest('.visually-hidden, option, bdi') || !element!.checkVisibility())
      continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const { left, right } = range.getBoundingClientRect();
    for (let box = element; box; box = box.matches('dialog') ? null : box.parentElement) {
      const { overflowX, clipPath, display } = getComputedStyle(box);
      if (clipPath !== 'none' || (overflowX === 'auto' && !box.matches('dialog, dialog > *, .stage'))) break;
      const holds =
        overflowX !== 'visible' || box.matches('button, .button, label, .chip, .card, h1, h2, th, td, li, html');
      const edges = box.getBoundingClientRect();
      if (!holds || display === 'contents' || (left >= edges.left - 1 && right <= edges.right + 1)) continue;
      problems.push(`“${text}” overflows ${box.tagName}.${box.className}`);
      break;
    }
  }
  return problems;
}
