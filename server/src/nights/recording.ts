import { type RoomReport, revisionOf } from '@parlor/shared/report';
import type { NightStanding } from '@parlor/shared/room';
import type { LedgerContext } from '../documents/context.ts';
import type { Transaction } from '../documents/ledger.ts';
import { anonymous, renamed } from '../records/stored.ts';

export async function record({ ledger }: LedgerContext, report: RoomReport): Promise<void> {
  if (!('night' in report) || !report.night) return;
  const { id, matches, standings, removed } = report.night;
  await ledger.transact(async (transaction) => {
    const known = await transaction.get('nightPage', id);
    if (await transaction.get('removal', id)) return;
    if (!standings) return known ? transaction.remove('nightPage', id) : undefined;
    // A report may come again, after a later one.
    const added = matches.length - (known?.matches.length ?? 0);
    const about = report.kind === 'match' ? (added > 0 ? report : null) : added === 0 ? known : null;
    const revision = revisionOf(report);
    if (!about || (added === 0 && revision < (known?.revision ?? 0))) return;
    const { finishedAt, language, hostId } = about;
    const isHostGone = hostId === undefined || (await transaction.get('removal', hostId))?.account;
    await transaction.put('nightPage', id, {
      id,
      finishedAt,
      language,
      ...(!isHostGone && { hostId }),
      matches,
      removed,
      revision,
      standings: await asRecorded(transaction, standings),
    });
  });
}

/** The room may still name someone who has since been deleted, or renamed by an administrator. */
async function asRecorded(transaction: Transaction, standings: NightStanding[]): Promise<NightStanding[]> {
  const ids = standings.map(({ id }) => id);
  await Promise.all([transaction.load('player', ids), transaction.load('removal', ids)]);
  const shown: NightStanding[] = [];
  for (const each of standings) {
    const player = await transaction.get('player', each.id);
    const renaming = player?.replacedName && { player: each.id, from: player.replacedName, to: player.name };
    // A guest whose record was removed may have played on, and then has a new one.
    if (!player && (await transaction.get('removal', each.id))) shown.push(anonymous(each));
    else shown.push({ ...each, name: renaming ? renamed(each.name, renaming, true) : each.name });
  }
  return shown;
}
