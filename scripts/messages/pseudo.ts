// A made-up language for finding text that is in no catalogue, or that has no room to grow.

import { type MessageFormatElement, TYPE } from '@formatjs/icu-messageformat-parser';
import type { Catalogue, Message } from './catalogue.ts';

export const PSEUDO = 'en-XA';
const GROWTH = 0.4;
/** Each word keeps its letters, so that a test can still find it, and gains 40% more of these. */
export const PADDING = 'ø';

export function pseudoCatalogue(english: Catalogue): Catalogue {
  const pad = (word: string): string =>
    word === 'Parlor' ? word : word + PADDING.repeat(Math.ceil(word.length * GROWTH));
  const stretch = (message: Message): Message => mapWords(message, pad);
  return new Map(
    [...english].map(([name, area]) => [name, new Map([...area].map(([key, message]) => [key, stretch(message)]))]),
  );
}

export function mapWords(message: Message, change: (word: string) => string): Message {
  return message.map((element): MessageFormatElement => {
    if (element.type === TYPE.literal) return { ...element, value: element.value.replace(/\p{L}+/gu, change) };
    if ('children' in element) return { ...element, children: mapWords(element.children, change) };
    if (!('options' in element)) return element;
    const options = Object.entries(element.options).map(([key, { value }]) => [
      key,
      { value: mapWords(value, change) },
    ]);
    return { ...element, options: Object.fromEntries(options) };
  });
}
