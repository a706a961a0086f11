// A class's term: its pupils by its lessons and homework.

import { setImmediate as breathe } from 'node:timers/promises';
import type { Assignment, Grade, GroupMember, HardWord, OpenHomework, Term } from '@parlor/shared/group';
import { dayOf } from '../challenges/days.ts';
import type { LedgerContext } from '../documents/context.ts';
import { ascending, keyOf, startingWith } from '../documents/indexes.ts';
import { isKept } from '../records/records.ts';
import { CSV_START, formatRows, type Separator } from '../text/csv.ts';
import { DUE, type Group, type GroupResult, LEARNT_IN, MARKS, type Score } from './documents.ts';
import { questionKey, resultsOf } from './results.ts';

const HARDEST_SHOWN = 20;
const OPEN_SHOWN = 50;
// A full term has millions of marks.
const [RIGHT, UNASKED] = [MARKS.right.charCodeAt(0), MARKS.unasked.charCodeAt(0)];

export function byName<T extends GroupMember>(members: T[]): T[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return members.toSorted((a, b) => compare(a.name, b.name));
}

/** Of the whole class, or of some of its pupils. */
export async function termOf(context: LedgerContext, group: Group, members = group.members): Promise<Term> {
  const pupils = byName(members);
  const columns: { assignment: Assignment; grades: (Grade | null)[] }[] = [];
  const words = new Map<string, HardWord>();
  for await (const result of resultsOf(context.ledger, group.id)) {
    const scores = pupils.map(({ id }) => result.scores[id]);
    columns.push({ assignment: assignmentOf(context, result), grades: scores.map(gradeOf) });
    countMisses(words, result, scores);
  }
  columns.sort((a, b) => a.assignment.at - b.assignment.at);
  const studied = await context.ledger.store.range(LEARNT_IN, startingWith(`${group.id}\t`, group.members.length + 1));
  const learnt = new Map(studied.map((entry) => entry.split('\t')).map(([, id, count]) => [id, Number(count)]));
  await breathe();
  const hardest = [...words.values()]
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => difficultyOf(b) - difficultyOf(a));
  return {
    assignments: columns.map(({ assignment }) => assignment),
    pupils: pupils.map((pupil, row) => ({
      ...pupil,
      learnt: learnt.get(pupil.id) ?? 0,
      grades: columns.map(({ grades }) => grades[row] ?? null),
    })),
    hardest: hardest.slice(0, HARDEST_SHOWN),
  };
}

/** Two answers are added to each word, so that one miss of one does not come before nine of ten. */
function difficultyOf({ missed, asked }: HardWord): number {
  return missed / (asked + 2);
}

function assignmentOf(
  context: LedgerContext,
  { id, kind, title, games, at, closesAt, asked }: GroupResult,
): Assignment {
  const heading = { id, title, game: games[0] ?? '', at, closesAt, asked };
  return kind === 'homework'
    ? { ...heading, kind, hasReport: true }
    : { ...heading, kind: 'lesson', hasReport: isKept(at, context) };
}

function gradeOf(score: Score | undefined): Grade | null {
  if (!score) return null;
  const { points, solved = 0, asked = 0, begun } = score;
  return { points, solved, asked, begun };
}

function countMisses(words: Map<string, HardWord>, result: GroupResult, scores: (Score | undefined)[]): void {
  const [asked, missed] = [new Uint16Array(result.asked), new Uint16Array(result.asked)];
  for (const marks of scores.flatMap((score) => score?.marks || [])) {
    for (let at = 0; at < marks.length; at++) {
      const mark = marks.charCodeAt(at);
      if (mark === UNASKED) continue;
      asked[at] = (asked[at] as number) + 1;
      missed[at] = (missed[at] as number) + Number(mark !== RIGHT);
    }
  }
  for (const [at, { word, clue }] of result.words.slice(0, result.asked).entries()) {
    const key = questionKey({ word, clue });
    const counts = words.get(key) ?? { word, clue, asked: 0, missed: 0 };
    counts.asked += asked[at] as number;
    counts.missed += missed[at] as number;
    words.set(key, counts);
  }
}

/** Under each assignment are the words solved, or the points if it asked for none, and nothing if it was not done. */
export function termCsv({ assignments, pupils }: Term, separator: Separator): string {
  const titles = assignments.map(({ kind, title, game, at, asked }, column) => {
    // A lesson may have asked some of its words twice.
    const most = Math.max(asked, ...pupils.map(({ grades }) => grades[column]?.asked ?? 0));
    return `${title || game} (${kind}, ${dayOf(at)}, ${asked ? `of ${most}` : 'points'})`;
  });
  const rows = pupils.map(({ name, learnt, grades }) => {
    const sum = (part: 'solved' | 'asked'): number => grades.reduce((total, grade) => total + (grade?.[part] ?? 0), 0);
    const cells = grades.map((grade, at) => {
      if (!grade || grade.begun) return '';
      return assignments[at]?.asked ? (grade.asked > 0 ? grade.solved : '') : grade.points;
    });
    return [name, sum('solved'), sum('asked'), learnt, ...cells];
  });
  return CSV_START + formatRows([['name', 'solved', 'asked', 'learnt', ...titles], ...rows], separator);
}

/** For a pupil of the class, or for anyone else as its teacher. */
export async function openHomework(
  { ledger, clock }: LedgerContext,
  group: Group,
  reader: string,
): Promise<OpenHomework[]> {
  if (group.kind !== 'class') return [];
  const range = { ...startingWith(`${group.id}\t`, OPEN_SHOWN), after: `${group.id}\t${ascending(clock.now() + 1)}` };
  const results = await ledger.getAll('groupResult', (await ledger.store.range(DUE, range)).map(keyOf));
  const isPupil = group.members.some(({ id }) => id === reader);
  return results.map(({ id, title, games: [game = ''], closesAt = 0, scores }) => {
    const own = scores[reader];
    const progress: Partial<OpenHomework> = isPupil
      ? { state: !own ? 'new' : own.begun ? 'begun' : 'done' }
      : { done: Object.values(scores).filter(({ begun }) => !begun).length };
    return { id, title, game, closesAt, ...progress };
  });
}
