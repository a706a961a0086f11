import { readFileSync } from 'node:fs';
import type { Accepted, Answer, Refusal } from '@parlor/shared/answer';
import { UserError } from '../user-error.ts';
import type { Sheet } from './workbook.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder, not a file.',
  EACCES: 'You do not have permission to read it.',
};

/** Runs a reader on a file that the operator named, or on standard input for `-`. Any failure names the file. */
export async function readFileWith<T extends object>(
  reader: (bytes: Uint8Array, sheet?: Sheet) => Answer<T>,
  path: string,
  label = path,
  sheet?: string,
): Promise<Accepted<T>> {
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(path === '-' ? 0 : path);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UserError(`${label}: ${CAUSES[code] ?? message}`);
  }
  const { unpackWorkbook } = await import('./workbook.ts');
  const file = await unpackWorkbook(bytes, sheet);
  const answer = file.ok ? reader(file.bytes, file.sheet) : file;
  if (!answer.ok) throw new UserError(`${label}: ${answer.message}`);
  const own: Refusal[] | null = 'warnings' in answer && Array.isArray(answer.warnings) ? answer.warnings : null;
  const warnings = own ?? [];
  if (file.ok) warnings.push(...file.warnings);
  // A command shows its reader's warnings in its own way, but nothing else would tell of a setting's file.
  if (!own || label !== path) for (const { message } of warnings) console.error(`${label}: ${message}`);
  return answer;
}
