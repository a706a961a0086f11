// The modules that code imports as `@parlor/shared/messages/AREA` and `@parlor/shared/refusals/AREA`.

import { type Catalogue, type Message, pageText } from './catalogue.ts';
import { compile, hasMarkup, type ParameterKind, parametersOf } from './compile.ts';

const quote = JSON.stringify;
const HEAD = "import * as w from '@parlor/shared/wording';";
const GAME_HEAD = "import { wording as w } from 'parlor/game';";
const REFUSAL = 'refusals/';

const TYPES: Record<ParameterKind, string> = {
  plain: 'string | number',
  number: 'number',
  choice: 'string | number | boolean',
  node: 'w.Part',
  tag: '(inner: w.Part[]) => w.Part',
};

interface Export {
  value: string;
  type: string;
}

/**
 * Source by module, such as `messages/home`. It is TypeScript if `typed`, and JavaScript otherwise. `variant` goes on
 * refusals that have none, which keeps an added game's apart from everyone else's.
 */
export function modulesFor(
  language: string,
  catalogues: Map<string, Catalogue>,
  typed: boolean,
  variant?: string,
): Map<string, string> {
  const modules = new Map<string, string>();
  const add = (name: string, exports: Map<string, Export>): void => {
    if (exports.size === 0) return;
    // By way of another name, so that a key may be a reserved word.
    const lines = [...exports].map(
      ([key, { value, type }]) => `const _${key}${typed ? `: ${type}` : ''} = ${value};\nexport { _${key} as ${key} };`,
    );
    modules.set(name, [name.includes('/games/') ? GAME_HEAD : HEAD, ...lines, ''].join('\n'));
  };

  const sentences: string[] = [];
  for (const [area, messages] of catalogues.get(language) ?? []) {
    const texts = new Map<string, Export>();
    const refusals = new Map<string, Export>();
    const start = sentences.length;
    for (const [key, message] of messages) {
      const kinds = parametersOf([...catalogues.values()].map((each) => each.get(area)?.get(key) ?? []));
      if (key.startsWith(REFUSAL)) {
        const name = key.slice(REFUSAL.length);
        const id = variant && !name.includes('.') ? `${name}.${variant}` : name;
        refusals.set(camelCase(name), refusal(id, message, kinds));
        sentences.push(`${quote(id)}: (p) => ${compile(message, 'w.formatParam')}`);
      } else texts.set(key, text(message, kinds));
    }
    add(`messages/${area}`, grouped(texts));
    if (refusals.size > 0 || area.startsWith('games/'))
      add(`refusals/${area}`, refusals.set('SENTENCES', table(sentences.slice(start))));
  }
  add('refusals/all', new Map([['SENTENCES', table(sentences)]]));

  const names = Object.fromEntries([...catalogues].map(([code, each]) => [code, pageText(each, 'languageName')]));
  modules.set(
    'messages/languages',
    `export const LANGUAGE${typed ? ': string' : ''} = ${quote(language)};
export const LANGUAGE_NAMES${typed ? ': Record<string, string>' : ''} = ${quote(names)};\n`,
  );
  return modules;
}

/** How to word each refusal, by `code` or `code.variant`. */
function table(sentences: string[]): Export {
  return { value: `{\n${sentences.join(',\n')}\n}`, type: 'Record<string, (params: any) => string>' };
}

function text(message: Message, kinds: Map<string, ParameterKind>): Export {
  const rich = hasMarkup(message);
  const types = rich ? { ...TYPES, plain: 'w.Part' } : TYPES;
  return taking(kinds, types, { value: compile(message), type: rich ? 'w.Part[]' : 'string' });
}

function refusal(id: string, message: Message, kinds: Map<string, ParameterKind>): Export {
  const [code, variant] = id.split('.');
  const fields = [
    `ok: false, code: ${quote(code)}`,
    variant && `variant: ${quote(variant)}`,
    // One by one, so that nothing else in the caller's object is sent.
    kinds.size > 0 && `params: { ${[...kinds.keys()].map((name) => `${quote(name)}: p[${quote(name)}]`).join(', ')} }`,
    `message: ${compile(message, 'w.formatParam')}`,
  ];
  const value = `({ ${fields.filter(Boolean).join(', ')} })`;
  return taking(kinds, { ...TYPES, plain: 'w.Param' }, { value, type: 'w.Refusal' });
}

/** A message without parameters is a constant. */
function taking(kinds: Map<string, ParameterKind>, types: typeof TYPES, result: Export): Export {
  if (kinds.size === 0) return result;
  const fields = [...kinds].map(([name, kind]) => `${quote(name)}: ${types[kind]}`);
  return { value: `(p) => ${result.value}`, type: `(params: { ${fields.join('; ')} }) => ${result.type}` };
}

/** Makes one object of `group/a` and `group/b`. */
function grouped(texts: Map<string, Export>): Map<string, Export> {
  const exports = new Map<string, Export>();
  for (const [key, each] of texts) {
    const [group = key, name] = key.split('/');
    const extend = (part: keyof Export): string =>
      `${exports.get(group)?.[part].slice(0, -1) ?? '{'} ${quote(name)}: ${each[part]},}`;
    exports.set(group, name ? { value: extend('value'), type: extend('type') } : each);
  }
  return exports;
}

function camelCase(id: string): string {
  return id.replace(/[.-](.)/g, (_, letter: string) => letter.toUpperCase());
}
