import type { Answer } from '@parlor/shared/answer';
import type { AcceptedAnswer, ClassReport } from '@parlor/shared/class-report';
import { dealSecret } from '@parlor/shared/refusals/challenges';
import type { Game } from '../game/game.ts';
import type { Records } from '../records/records.ts';
import { buildClassReport } from './build.ts';
import { markMatch } from './mark.ts';

/** A match's report with nobody in it but the reader, or the team that they played for. */
export async function ownReport(
  matchId: string,
  readerId: string,
  records: Records,
  games: readonly Game[],
  accepted: AcceptedAnswer[],
): Promise<Answer<{ report: ClassReport }>> {
  const found = await records.match(matchId, readerId);
  if (!found.ok) return found;
  const { match } = found;
  if (match.secret) return dealSecret;
  const own = match.seats.find(({ id, removed }) => id === readerId && !removed);
  const isOwn = ({ seat }: { seat: number }): boolean => {
    const other = match.seats[seat];
    return other === own || (other?.isTeam === true && other.team !== undefined && other.team === own?.team);
  };
  const { seats, rounds } = own ? await markMatch(match, records, games) : { seats: [], rounds: [] };
  const asked = rounds.map((round) => ({ ...round, answers: round.answers.filter(isOwn) }));
  const report = await buildClassReport(
    { ...match, accepted },
    asked.some(({ answers }) => answers.length > 0) ? [{ seats, rounds: asked }] : [],
  );
  // What was accepted, a classmate may have typed.
  const words = report.words.map(({ accepted: _accepted, ...word }) => word);
  return { ok: true, report: { ...report, words, pupils: report.pupils.filter((pupil) => pupil.asked > 0) } };
}
