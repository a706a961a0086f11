import * as refusals from '@parlor/shared/refusals/session';
import type { Answer } from './answer.ts';

/** In characters as a reader counts them. */
export const MAX_NAME_LENGTH = 24;
const MAX_NAME_UNITS = 120;

/** For someone who has given no name. It never replaces one on a record. */
export const GUEST_NAME = 'Guest';
/** In place of the name of someone whom the host has removed. */
export const REMOVED_NAME = 'Removed player';
/** Stands in for whoever a private room does not name. */
export const UNNAMED = 'Someone';
/** In place of the name of someone whose account or record has been deleted. */
export const FORMER_NAME = 'Former player';

// Joiners, variation selectors and tags stay: emoji and several scripts are spelled with them.
const UNSEEN = /(?!\u200c|\u200d|\ufe0f|[\u{e0020}-\u{e007f}])[\p{C}\p{Default_Ignorable_Code_Point}\u2800]/gu;
const IGNORABLE = /\p{Default_Ignorable_Code_Point}/gu;
const PILED_MARKS = /(\p{M}{3})\p{M}+/gu;

/** Text as it will be shown: composed, single-spaced, and without characters that hide or reorder text. */
export function visibleText(typed: string): string {
  const visible = typed.replace(/\s/g, ' ').replace(UNSEEN, '').normalize('NFC');
  return visible.replace(PILED_MARKS, '$1').replace(/ +/g, ' ').trim();
}

export function readName(typed: string): Answer<{ name: string }> {
  const name = visibleText(typed);
  if (!/[\p{L}\p{N}\p{S}\p{P}]/u.test(name)) return refusals.badNameEmpty;
  if (name.length > MAX_NAME_UNITS || countCharacters(name) > MAX_NAME_LENGTH) {
    return refusals.badNameLong({ max: MAX_NAME_LENGTH });
  }
  return { ok: true, name };
}

/** Equal for names that a reader would take for the same. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').replace(IGNORABLE, '').replace(/\s+/g, ' ').trim().toLowerCase();
}

/** `Sam`, then `Sam 2`, and so on. */
export function distinctName(others: readonly { name: string }[], wanted: string): string {
  const taken = new Set(others.map((other) => nameKey(other.name)));
  let name = wanted;
  for (let count = 2; taken.has(nameKey(name)); count++) name = `${wanted} ${count}`;
  return name;
}

function countCharacters(text: string): number {
  return text.length <= MAX_NAME_LENGTH ? text.length : [...new Intl.Segmenter().segment(text)].length;
}
