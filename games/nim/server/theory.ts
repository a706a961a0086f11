// Nim is solved. With a limit of k, a row plays like its remainder modulo k + 1, and Bouton's rule applies to those.

import type { NimRules, Take } from '../info.ts';
import { mostFrom } from '../rules.ts';

/** Whether the player to move loses against perfect play. */
export function isLost(rows: readonly number[], { limit, lastStick }: NimRules): boolean {
  const remainders = remaindersOf(rows, limit);
  const xor = remainders.reduce((sum, size) => sum ^ size, 0);
  const onlySingles = remainders.every((size) => size <= 1);
  return xor === (lastStick === 'loses' && onlySingles ? 1 : 0);
}

export function legalTakes(rows: readonly number[], limit: number | null): Take[] {
  return rows.flatMap((size, index) =>
    Array.from({ length: mostFrom(size, limit) }, (_, less) => ({ row: index + 1, take: less + 1 })),
  );
}

/** At most one for each row, since the other rows settle the remainder that it has to be left with. */
export function winningTakes(rows: readonly number[], { limit, lastStick }: NimRules): Take[] {
  const remainders = remaindersOf(rows, limit);
  const xor = remainders.reduce((sum, size) => sum ^ size, 0);
  const large = remainders.filter((size) => size > 1).length;
  const takes: Take[] = [];
  remainders.forEach((remainder, index) => {
    const othersSingle = large === (remainder > 1 ? 1 : 0);
    const wanted = xor ^ remainder ^ (lastStick === 'loses' && othersSingle ? 1 : 0);
    if (limit !== null && wanted > limit) return;
    const take = wanted < remainder || limit === null ? remainder - wanted : remainder + limit + 1 - wanted;
    if (take > 0 && take <= mostFrom(rows[index] as number, limit)) takes.push({ row: index + 1, take });
  });
  return takes;
}

function remaindersOf(rows: readonly number[], limit: number | null): readonly number[] {
  return limit === null ? rows : rows.map((size) => size % (limit + 1));
}

/** One stick from the fullest row: the move that commits to least. */
export function smallestTake(rows: readonly number[]): Take {
  return { row: rows.indexOf(Math.max(...rows)) + 1, take: 1 };
}
