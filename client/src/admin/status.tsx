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
        <div class="card stack admin-status" role="alert">
          <p class="error">{t.backupFailed({ when: dayAndTime(backups.failure.at) })}</p>
          <p class="hint" lang="en">
            {backups.failure.cause}
          </p>
        </div>
      )}
      <p class="muted admin-status" title={backups?.last?.file}>
        {!backups && t.backupsOff({ setting: <code>BACKUP_DIR</code> })}
        {backups && (backups.last ? t.lastBackup({ when: dayAndTime(backups.last.at) }) : t.noBackupYet)}
        {undelivered > 0 && ` ${t.undelivered({ count: undelivered })}`}
      </p>
    </>
  );
}
