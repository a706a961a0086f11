import { UserError } from '../../user-error.ts';
import { DamagedStore, messageOf } from '../store.ts';

export const DISK_FULL = "The disk that holds Parlor's data is full. Free some space: what was saved is safe.";

/** Turns the failures that a host can mend into a `UserError` that says how. It names no path, since /readyz shows it. */
export function explain(error: unknown): unknown {
  const cause = messageOf(error);
  if (hasCode(error, 'FULL', 'IOERR_SHMSIZE')) return new UserError(DISK_FULL);
  if (hasCode(error, 'BUSY')) {
    return new UserError(`Another program is writing to Parlor's data (${cause}). Try again shortly.`);
  }
  if (hasCode(error, 'CORRUPT', 'NOTADB')) {
    return new DamagedStore(`Parlor's data is damaged (${cause}). Stop Parlor, and run “parlor restore” on a backup.`);
  }
  if (hasCode(error, 'READONLY')) {
    return new UserError("Parlor's data is read-only. Let this user write to the file, its folder and its disk.");
  }
  return hasCode(error, 'IOERR') ? new UserError(`The disk that holds Parlor's data fails (${cause}).`) : error;
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  const found = error instanceof Error && 'code' in error ? String(error.code) : '';
  return codes.some((code) => found.startsWith(`SQLITE_${code}`));
}
