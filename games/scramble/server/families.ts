// A list's entries, grouped by their letters in one pass. Asking entry by entry would take minutes for a list of anagrams.

import { type Folding, isMarkCode, perFolding } from 'parlor/game';
import { MAX_TILES, plainLetters } from '../rules.ts';

/** The entries that are made of the same tiles. */
export interface Family {
  /** The plain letters of each, and of only one where several are spelled alike. */
  members: string[];
  tiles: number;
  /** How many different ways there are to order the tiles. */
  orders: number;
}

interface Families {
  /** Leaves out the entries with too many tiles to be played. */
  byEntry: Map<string, Family>;
  byKey: Map<number, Family>;
}

/** No entry holds this. */
const SEPARATOR = '\0';

export const familiesOf: (entries: readonly string[], folding: Folding) => Families = perFolding((entries, folding) => {
  const families: Families = { byEntry: new Map(), byKey: new Map() };
  const seen = new Set<number>();
  // One long text is made plain far sooner than thousands of short ones.
  const plain = plainLetters(folding.expand(entries.join(SEPARATOR))).split(SEPARATOR);
  entries.forEach((entry, index) => {
    const letters = plain[index] as string;
    const hashes = hashTiles(letters, folding);
    if (hashes.length > MAX_TILES) return;
    const key = familyKey(hashes);
    const spelled = key + hashes.reduce((sum, hash) => mix(sum + hash), 1);
    let family = families.byKey.get(key);
    if (!family) {
      family = { members: [letters], tiles: hashes.length, orders: countOrders(hashes) };
      families.byKey.set(key, family);
    } else if (!seen.has(spelled)) {
      family.members.push(letters);
    }
    seen.add(spelled);
    families.byEntry.set(entry, family);
  });
  return families;
});

/** The spellings of the entries that have exactly these tiles. */
export function entriesWith(tiles: readonly string[], entries: readonly string[], folding: Folding): string[] {
  const family = familiesOf(entries, folding).byKey.get(familyKey(hashTiles(tiles.join(''), folding)));
  return family?.members.map((letters) => folding.fold(letters)) ?? [];
}

/** A number for each folded tile, without cutting the text up. Stops once there are too many. */
function hashTiles(letters: string, { foldCode }: Folding): number[] {
  const hashes: number[] = [];
  for (let index = 0; index < letters.length && hashes.length <= MAX_TILES; index++) {
    const point = letters.codePointAt(index) as number;
    if (point > 0xffff) index++;
    const before = isMarkCode(point) ? (hashes.pop() ?? 0) : 0;
    hashes.push(mix(before ^ (point > 0xffff ? point : foldCode(point))));
  }
  return hashes;
}

function mix(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x9e3779b1);
  return Math.imul(once ^ (once >>> 15), 0x85ebca6b);
}

/** Equal for anagrams. With over 40 bits, two families clash only in a list that was made to. */
function familyKey(hashes: readonly number[]): number {
  let key = 0;
  for (const hash of hashes) key += hash * (1 + (hash >>> 20));
  return key;
}

function countOrders(hashes: readonly number[]): number {
  let orders = 1;
  for (let last = 0; last < hashes.length; last++) {
    let alike = 1;
    for (let other = 0; other < last; other++) if (hashes[other] === hashes[last]) alike++;
    orders = (orders * (last + 1)) / alike;
  }
  return orders;
}
