// A host's rename or removal after a match was recorded. Rounds won and ratings stand: a host must not undo a loss so.

import type { CorrectionReport } from '@parlor/shared/report';
import type { SeatView } from '@parlor/shared/room';
import type { Transaction } from '../documents/ledger.ts';

export async function correctMatch(transaction: Transaction, report: CorrectionReport): Promise<void> {
  const { matchId, name, registered, removal, revision } = report;
  const match = await transaction.get('match', matchId);
  const before = match?.seats[report.seat];
  if (!match || !before || before.removed || revision < (match.revision ?? 0)) return;
  const seats = match.seats.map((seat, index): SeatView => {
    const ranked = { ...seat, rank: removal?.ranks[index] ?? seat.rank };
    if (seat !== before) return ranked;
    // A deleted player's seat keeps its stand-in name.
    return {
      ...ranked,
      ...(seat.id && { name, registered }),
      ...(removal && { removed: true, left: true, points: 0 }),
    };
  });
  await transaction.put('match', matchId, { ...match, revision, seats, awards: removal?.awards ?? match.awards });

  const moved = seats.filter(
    (seat, index) => removal && seat.id && (seat.removed || seat.rank !== match.seats[index]?.rank),
  );
  await transaction.load(
    'player',
    moved.map(({ id }) => id),
  );
  for (const { id, rank, points } of moved) {
    const player = await transaction.get('player', id);
    if (!player?.recent.some((each) => each.id === matchId)) continue;
    const recent = player.recent.map((each) => (each.id === matchId ? { ...each, rank, points } : each));
    await transaction.put('player', id, { ...player, recent });
  }
}
