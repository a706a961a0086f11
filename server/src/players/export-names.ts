// What an export calls a player, and how an import knows them by it after a change of name.

import { MAX_NAME_LENGTH, nameKey } from '@parlor/shared/name';
import type { PlayerRecord } from './documents.ts';
import { hashOf } from './tokens.ts';

/** Of a guest's id, to tell them from others of the same name. */
const TAG_LENGTH = 8;
export const TAGGED: RegExp = new RegExp(`^(.+) #([\\w-]{${TAG_LENGTH}})$`);
/** Three names of a guest's, each with and without a tag. */
const FORMER_NAMES = 6;

/** Always one that can be imported. A room may have numbered a guest's name beyond the usual length. */
export function exportName({ id, name, status }: PlayerRecord, shared: boolean): string {
  if (status !== 'guest' || (!shared && name.length <= MAX_NAME_LENGTH)) return name;
  const characters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  if (!shared && characters.length <= MAX_NAME_LENGTH) return name;
  const tag = ` #${id.slice(0, TAG_LENGTH)}`;
  return (
    characters
      .slice(0, MAX_NAME_LENGTH - tag.length)
      .join('')
      .trimEnd() + tag
  );
}

/** A name may have been changed because it should not be kept, so only a hash of it is. */
export function formerNameHash(name: string): string {
  return hashOf(nameKey(name)).slice(0, 16);
}

export function changeName(player: PlayerRecord, name: string): void {
  const mayBeExported = player.status !== 'guest' || Object.keys(player.games).length > 0;
  if (mayBeExported && nameKey(name) !== nameKey(player.name)) {
    const hashes = [false, true].map((shared) => formerNameHash(exportName(player, shared)));
    player.formerNames = [...new Set([...hashes, ...(player.formerNames ?? [])])].slice(0, FORMER_NAMES);
  }
  player.name = name;
}
