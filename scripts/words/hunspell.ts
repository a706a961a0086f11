// Spells out a Hunspell dictionary. The libraries that do so also join every elision and unit prefix to every form,
// which for French is millions of words that no game could use.

import type { Family } from './compile.ts';
import { readPackageFile } from './notices.ts';

interface Affix {
  strip: string;
  add: string;
  condition: RegExp;
  /** Of the suffixes that may follow it. */
  flags: string[];
}

export interface HunspellOptions {
  /** Entries with any of these flags are left out. */
  skipFlags?: string[];
  /** Whether a prefix makes new words. If not, it only says which suffixes its word takes. */
  prefixes: boolean;
}

/** A family for each entry in lower case, which leaves out names, and for each word that a prefix makes of one. */
export function hunspellFamilies(name: string, { skipFlags = [], prefixes }: HunspellOptions): Family[] {
  const aff = readPackageFile(name, 'index.aff');
  const flagPattern = /^FLAG long/m.test(aff) ? /../g : /./gu;
  const flagsOf = (text = ''): string[] => text.match(flagPattern) ?? [];
  const [prefixRules, suffixRules] = [readAffixes(aff, 'PFX', flagsOf), readAffixes(aff, 'SFX', flagsOf)];

  const inflect = (stem: string, flags: string[], forms: Set<string>): Set<string> => {
    for (const flag of flags) {
      for (const { strip, add, condition, flags: further } of suffixRules.get(flag) ?? []) {
        if (!stem.endsWith(strip) || !condition.test(stem)) continue;
        const form = stem.slice(0, stem.length - strip.length) + add;
        forms.add(form);
        if (further.length > 0) inflect(form, further, forms);
      }
    }
    return forms;
  };

  const families: Family[] = [];
  for (const [, stem = '', flagText] of readPackageFile(name, 'index.dic').matchAll(/^(\p{Ll}+)(?:\/(\S+))?\s*$/gmu)) {
    const flags = flagsOf(flagText);
    if (flags.some((flag) => skipFlags.includes(flag))) continue;
    const stems = [stem];
    for (const prefix of flags.flatMap((flag) => prefixRules.get(flag) ?? [])) {
      if (prefix.add === '') flags.push(...prefix.flags);
      else if (prefixes && prefix.condition.test(stem)) stems.push(prefix.add + stem.slice(prefix.strip.length));
    }
    for (const each of stems) families.push([...inflect(each, flags, new Set([each]))]);
  }
  return families;
}

function readAffixes(aff: string, kind: 'PFX' | 'SFX', flagsOf: (text?: string) => string[]): Map<string, Affix[]> {
  const affixes = new Map<string, Affix[]>();
  for (const line of aff.split('\n')) {
    const [type, flag = '', strip = '', affix = '', condition] = line.trim().split(/\s+/);
    // A group's heading has no condition.
    if (type !== kind || condition === undefined) continue;
    const [add = '', flags] = affix.split('/');
    const group = affixes.get(flag) ?? [];
    affixes.set(flag, group);
    group.push({
      strip: strip.replace(/^0$/, ''),
      add: add.replace(/^0$/, ''),
      condition: new RegExp(kind === 'PFX' ? `^${condition}` : `${condition}$`),
      flags: flagsOf(flags),
    });
  }
  return affixes;
}
