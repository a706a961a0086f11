// Numbers, dates and lists in the language of this build: the page's own, and English on the server.

import { LANGUAGE } from '@parlor/shared/messages/languages';
import type { Param } from './answer.ts';

export type { Param, Refusal } from './answer.ts';

/** A piece of a sentence with markup: anything that the page can draw. */
export type Part = string | number | boolean | object | null | undefined;

/** Parlor’s English is British: the day before the month, and no comma before "and". */
const LOCALE = LANGUAGE === 'en' ? 'en-GB' : LANGUAGE;

const numbers = /* @__PURE__ */ once(() => new Intl.NumberFormat(LANGUAGE));
const cardinals = /* @__PURE__ */ once(() => new Intl.PluralRules(LANGUAGE));

/** These are slow to make, and the first loads locale data that a server may never need. */
function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return options ? value.toLocaleString(LANGUAGE, options) : numbers().format(value);
}

export function formatDate(time: number, options: Intl.DateTimeFormatOptions): string {
  return new Date(time).toLocaleString(LOCALE, options);
}

/** "A, B and C", or with `disjunction` "A, B or C". */
export function formatList(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  return new Intl.ListFormat(LOCALE, { type }).format(items);
}

/** `language` is that of a text which has not been translated. */
export function pluralForm(count: number, language: string = LANGUAGE): string {
  return (language === LANGUAGE ? cardinals() : new Intl.PluralRules(language)).select(count);
}

export function ordinalForm(rank: number, language: string = LANGUAGE): string {
  return new Intl.PluralRules(language, { type: 'ordinal' }).select(rank);
}

/** Strings make a list, and refusals take a line each. */
export function formatParam(param: Param): string {
  if (typeof param !== 'object') return String(param);
  if ('message' in param) return param.message;
  return param.every((each) => typeof each === 'string') ? formatList(param) : param.map(formatParam).join('\n');
}
