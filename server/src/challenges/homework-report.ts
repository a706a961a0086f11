import { setImmediate as breathe } from 'node:timers/promises';
import type { Answer } from '@parlor/shared/answer';
import type { HomeworkProgress } from '@parlor/shared/challenge';
import type { ClassReport } from '@parlor/shared/class-report';
import { newTally } from '@parlor/shared/tally';
import { buildClassReport, type MarkedMatch, withDistinctNames } from '../reports/build.ts';
import { totalOf } from './attempts.ts';
import type { Challenges } from './challenges.ts';
import { asksWords } from './marked-tries.ts';
import { bestTry } from './tries.ts';

/**
 * From one try of each pupil: the best, or the first, which was made before they had seen the answers. For a pupil who
 * has finished none, it is the one under way.
 */
export async function homeworkReport(
  challenges: Challenges,
  id: string,
  ownerId: string,
  which: 'best' | 'first',
): Promise<Answer<{ report: ClassReport; progress: HomeworkProgress }>> {
  const found = await challenges.attemptsAt(id, ownerId);
  if (!found.ok) return found;
  const { challenge, attempts } = found;
  const underWay = attempts.filter(({ tries }) => tries.length === 0).length;
  const begun = new Set(attempts.filter(({ tries, open }) => open || tries.length > 0).map(({ player }) => player));
  const notBegun = found.classes.flatMap(({ members }) => members).filter((pupil) => !begun.has(pupil.id));
  const progress: HomeworkProgress = { underWay, notBegun, unfinished: [], pupils: [] };
  const matches: MarkedMatch[] = [];
  let finishedAt = challenge.createdAt;
  const isMarked = asksWords(challenge);
  for (const attempt of withDistinctNames(attempts.filter(({ player }) => begun.has(player)))) {
    const { name, registered, open } = attempt;
    const pupil = { id: attempt.erased ? '' : attempt.player, name };
    const marked = await challenges.markedTries(challenge, attempt);
    const counted = which === 'first' ? marked[0] : bestTry({ tries: marked });
    const tries = marked.map(({ solved, points, finishedAt, late, rounds = challenge.rounds }) => ({
      solved,
      points,
      rounds,
      finishedAt,
      late,
    }));
    if (open) progress.unfinished.push({ ...pupil, rounds: open.played.length, at: open.at });
    if (counted) progress.pupils.push({ ...pupil, tries });
    finishedAt = Math.max(finishedAt, counted?.finishedAt ?? open?.at ?? 0);

    const played = counted?.played ?? open?.played ?? [];
    const { points } = totalOf(played.map(({ run }) => run));
    const seat = {
      ...pupil,
      look: 0,
      registered,
      bot: null,
      left: false,
      handicap: {},
      points,
      tally: newTally(),
      rank: 1,
    };
    const rounds = played.flatMap(({ mark }) => mark ?? []);
    matches.push({ seats: [seat], rounds, ...(isMarked && { set: challenge.rounds }) });
    await breathe();
  }
  const { compare } = new Intl.Collator(challenge.language, { numeric: true });
  for (const pupils of [progress.pupils, progress.unfinished, notBegun]) pupils.sort((a, b) => compare(a.name, b.name));
  const classId = found.classes.length === 1 ? found.classes[0]?.id : undefined;
  return {
    ok: true,
    report: { ...(await buildClassReport({ ...challenge, finishedAt }, matches)), classId },
    progress,
  };
}
