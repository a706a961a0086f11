import type { Answer } from '@parlor/shared/answer';
import type { HomeworkProgress } from '@parlor/shared/challenge';
import type { ClassReport } from '@parlor/shared/class-report';
import { NO_HANDICAP } from '@parlor/shared/game';
import { newTally } from '@parlor/shared/tally';
import { buildClassReport, type MarkedMatch } from '../class-report/build.ts';
import type { Challenges } from '../players/challenges/challenges.ts';
import { bestTry } from '../players/challenges/tries.ts';

/** From one try of each pupil: the best, or the first, which was made before they had seen the answers. */
export async function homeworkReport(
  challenges: Challenges,
  id: string,
  ownerId: string,
  which: 'best' | 'first',
): Promise<Answer<{ report: ClassReport; progress: HomeworkProgress }>> {
  const found = await challenges.attemptsAt(id, ownerId);
  if (!found.ok) return found;
  const { challenge, attempts } = found;
  const progress: HomeworkProgress = { underWay: 0, pupils: [] };
  const matches: MarkedMatch[] = [];
  let finishedAt = challenge.createdAt;
  for (const attempt of attempts) {
    const counted = which === 'first' ? attempt.tries[0] : bestTry(attempt);
    if (!counted) {
      progress.underWay++;
      continue;
    }
    const { player, name, registered } = attempt;
    const tries = attempt.tries.map(({ points, finishedAt, late }) => ({ points, finishedAt, late }));
    progress.pupils.push({ id: player, name, tries });
    finishedAt = Math.max(finishedAt, counted.finishedAt);
    const person = { id: player, name, look: 0, registered, bot: null };
    const seat = { ...person, left: false, handicap: NO_HANDICAP, points: counted.points, tally: newTally(), rank: 1 };
    const played = await challenges.played(attempt, counted);
    matches.push({ seats: [seat], rounds: played.flatMap(({ mark }) => mark ?? []) });
  }
  const { compare } = new Intl.Collator(challenge.language, { numeric: true });
  progress.pupils.sort((a, b) => compare(a.name, b.name));
  return { ok: true, report: buildClassReport({ ...challenge, finishedAt }, matches), progress };
}
