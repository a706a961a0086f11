import * as t from '@parlor/shared/messages/admin';
import type { ServerStatus } from '@parlor/shared/site';
import type { VNode } from 'preact';
import { dayAndTime } from '../ui/record-parts.tsx';
import { useAnswer } from '../ui/use-answer.ts';

/** Above every section, so that a failing backup cannot be missed. */
export function Status(): VNode | null {
  const { answer } = useAnswer<ServerStatus>('admin/status');
  if (!answer?.ok) return null;
  const { backups, undelivered } = answer;
  return (
    <>
      {backups?.failure && (
        <p class="card error admin-status" role="alert">
          {t.backupFailed({ when: dayAndTime(backups.failure.at), cause: backups.failure.cause })}
        </p>
      )}
      <p class="muted admin-status" title={backups?.last?.file}>
        {!backups && t.backupsOff({ setting: <code>BACKUP_DIR</code> })}
        {backups && (backups.last ? t.lastBackup({ when: dayAndTime(backups.last.at) }) : t.noBackupYet)}
        {undelivered > 0 && ` ${t.undelivered({ count: undelivered })}`}
      </p>
    </>
  );
}
