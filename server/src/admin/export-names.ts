// What an export calls a player.

import { MAX_NAME_LENGTH } from '@parlor/shared/name';
import type { PlayerRecord } from '../accounts/documents.ts';

/** Of a guest's id, to tell them from others of the same name. */
const TAG_LENGTH = 8;
export const TAGGED: RegExp = new RegExp(`^(.+) #([\\w-]{${TAG_LENGTH}})$`);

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
