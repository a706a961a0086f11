// Driving and checking a page in the pseudo-language, whose every word ends in padding.

import { LANGUAGE_NAMES } from '@parlor/shared/language';
import type { Page } from 'playwright-core';
import { PADDING, PSEUDO } from '../../scripts/messages/pseudo.ts';
import { built } from './build.ts';
import type { Party } from './party.ts';

type Name = string | RegExp;

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const languageNames = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
const LANGUAGES = LETTERS.flatMap((first) => LETTERS.flatMap((second) => languageNames.of(first + second) ?? []));
/** Lists, dates and the names of languages are worded by the browser. */
const BY_INTL = `and or Jan Feb Mar Apr May Jun Jul Aug Sept Oct Nov Dec ${LANGUAGES}`;
const IN_NO_CATALOGUE = ['Parlor', 'BCDF', 'Qu', BY_INTL, ...Object.values(LANGUAGE_NAMES)];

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

/** A small phone and a TV, both in the pseudo-language. */
export async function pseudoDevices(party: Party, options?: Parameters<Party['serve']>[0]) {
  await built('pseudo');
  await party.serve(options);
  const phone = await party.phone({ locale: PSEUDO, viewport: { width: 320, height: 568 } });
  const tv = await party.tv({ locale: PSEUDO });
  for (const page of [phone, tv]) translateLookUps(page, padded);
  return { phone, tv };
}

/** Runs in the page. Each text, label and title, but for what is marked as being in no language or in another. */
function textsOnPage() {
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
export async function leftBehind(page: Page, data: string[]) {
  const texts = await page.evaluate(textsOnPage);
  const known = new Set(
    [...IN_NO_CATALOGUE, ...data]
      .join()
      .toLowerCase()
      .match(/\p{L}+/gu),
  );
  const isStray = (word: string) => !word.endsWith(PADDING) && !known.has(word);
  return texts
    .filter((text) =>
      text
        .toLowerCase()
        .match(/\p{L}{2,}/gu)
        ?.some(isStray),
    )
    .map((text) => `“${text}” is in no catalogue`);
}

/** Runs in the page. Words that reach out of their control, their card or the screen, or that something cuts off. A name may be cut. */
export function overflowingText() {
  // A stamp is larger than the screen as it comes down.
  for (const each of document.getAnimations()) if (each.effect?.getComputedTiming().endTime !== Infinity) each.finish();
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
