// One ICU message as a JavaScript expression, so that the page ships no parser and no keys.

import { type MessageFormatElement, TYPE } from '@formatjs/icu-messageformat-parser';
import type { Message } from './catalogue.ts';

export type ParameterKind = 'plain' | 'number' | 'choice' | 'node' | 'tag';

const quote = JSON.stringify;

export function* elementsOf(message: Message): Generator<MessageFormatElement> {
  for (const element of message) {
    yield element;
    if ('children' in element) yield* elementsOf(element.children);
    if ('options' in element) for (const { value } of Object.values(element.options)) yield* elementsOf(value);
  }
}

/** What the versions of one message take. One language may count what another only prints. */
export function parametersOf(versions: Message[]): Map<string, ParameterKind> {
  const kinds = new Map<string, ParameterKind>();
  for (const element of elementsOf(versions.flat())) {
    if (element.type === TYPE.literal || element.type === TYPE.pound) continue;
    if (element.type === TYPE.argument) kinds.set(element.value, kinds.get(element.value) ?? 'plain');
    else if (element.type === TYPE.tag) kinds.set(element.value, element.children.length > 0 ? 'tag' : 'node');
    else kinds.set(element.value, element.type === TYPE.select ? 'choice' : 'number');
  }
  return kinds;
}

export function hasMarkup(message: Message): boolean {
  return [...elementsOf(message)].some(({ type }) => type === TYPE.tag);
}

/**
 * Reads its parameters from `p`, and calls shared/src/wording.ts as `w`. It gives a string or, if the message has
 * markup, an array of parts. `show` names a function that each plain parameter goes through.
 */
export function compile(message: Message, show = ''): string {
  const asParts = hasMarkup(message);
  const language = message.language ? `, ${quote(message.language)}` : '';

  function sequence(elements: Message, count: string): string {
    const parts = elements.map((element) => expression(element, count));
    if (asParts) return `[${parts.join(', ')}]`;
    return (elements[0]?.type === TYPE.literal ? parts : ['""', ...parts]).join(' + ');
  }

  function expression(element: MessageFormatElement, count: string): string {
    if (element.type === TYPE.literal) return quote(element.value);
    if (element.type === TYPE.pound) return `w.formatNumber(${count})`;
    const value = `p[${quote(element.value)}]`;
    switch (element.type) {
      case TYPE.argument:
        return `${show}(${value})`;
      case TYPE.tag:
        return element.children.length > 0 ? `${value}(${sequence(element.children, count)})` : value;
      case TYPE.number: {
        const { style } = element;
        const options = typeof style === 'string' ? NUMBER_STYLES[style] : style?.parsedOptions;
        if (style && !options) throw new Error(`There is no number style "${style}".`);
        return `w.formatNumber(${value}${options ? `, ${quote(options)}` : ''})`;
      }
      case TYPE.date:
      case TYPE.time: {
        const style = element.style ?? 'medium';
        const options = typeof style === 'string' ? { [`${TYPE[element.type]}Style`]: style } : style.parsedOptions;
        return `w.formatDate(${value}, ${quote(options)})`;
      }
      case TYPE.select:
        return branches(element.options, count, (key) => `"" + ${value} === ${quote(key)}`);
      case TYPE.plural: {
        const counted = element.offset ? `${value} - ${element.offset}` : value;
        const category = `w.${element.pluralType === 'ordinal' ? 'ordinalForm' : 'pluralForm'}(${counted}${language})`;
        return branches(element.options, counted, (key) =>
          key.startsWith('=') ? `${value} === ${Number(key.slice(1))}` : `${category} === ${quote(key)}`,
        );
      }
    }
  }

  function branches(options: Record<string, { value: Message }>, count: string, test: (key: string) => string): string {
    // An exact number comes before the form that it belongs to.
    const keys = Object.keys(options).sort((a, b) => Number(b.startsWith('=')) - Number(a.startsWith('=')));
    const branch = (key: string): string => sequence(options[key]?.value ?? [], count);
    const tests = keys.filter((key) => key !== 'other').map((key) => `${test(key)} ? ${branch(key)} : `);
    return `(${tests.join('')}${branch('other')})`;
  }

  return sequence(message, '');
}

const NUMBER_STYLES: Record<string, Intl.NumberFormatOptions> = {
  integer: { maximumFractionDigits: 0 },
  percent: { style: 'percent' },
};
