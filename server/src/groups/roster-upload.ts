// What a worker thread does with a class list.

import type { Answer, Refusal } from '@parlor/shared/answer';
import { MAX_MEMBERS } from '@parlor/shared/group';
import * as refusals from '@parlor/shared/refusals/groups';
import { readPlayerFile } from '../admin/player-file.ts';
import { unpackWorkbook } from '../text/workbook.ts';

export type Roster = Answer<{ names: string[]; warnings: Refusal[] }>;

export async function roster({ bytes }: { bytes: Uint8Array }): Promise<Roster> {
  const unpacked = await unpackWorkbook(bytes);
  if (!unpacked.ok) return unpacked;
  const file = readPlayerFile(unpacked.bytes, { isRoster: true });
  if (!file.ok) return file;
  if (file.rows.length > MAX_MEMBERS) return refusals.groupFullMembers({ max: MAX_MEMBERS });
  return { ok: true, names: file.rows.map(({ name }) => name), warnings: unpacked.warnings };
}
