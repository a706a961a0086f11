// Copies into a group what its members have played. Each copy is made from the stored source, so it can be made again.

import type { MarkedRound } from '@parlor/shared/class-report';
import { type NightReport, type RoomReport, revisionOf } from '@parlor/shared/report';
import type { Attempt, StoredChallenge } from '../challenges/documents.ts';
import { ATTEMPTS_AT } from '../challenges/documents.ts';
import { markTries } from '../challenges/marked-tries.ts';
import { attemptKey, bestTry, rankedTry } from '../challenges/tries.ts';
import type { LedgerContext } from '../documents/context.ts';
import { keysUnder } from '../documents/ties.ts';
import { SavedLists } from '../lists/saved-lists.ts';
import type { StoredMatch } from '../records/documents.ts';
import { readMarks } from '../records/rounds.ts';
import { markAgain } from '../reports/accepted.ts';
import { questionsIn } from '../room/word-list.ts';
import { groupIdsOf } from './access.ts';
import { type GroupResult, MARKS, type Score } from './documents.ts';
import { MAX_WORDS_KEPT, questionKey, saveResult, wordsOf } from './results.ts';

const NO_WORDS = { title: '', words: [], asked: 0 };

export async function recordForGroups(context: LedgerContext, report: RoomReport): Promise<void> {
  if (report.kind === 'round') return;
  if (report.kind !== 'progress' && report.group?.night)
    return recordNight(context, report.group.id, report.group.night, revisionOf(report));
  if (report.kind === 'nightRemoval') return;
  if (report.kind === 'correction' || (report.kind === 'match' && report.group))
    return recordLesson(context, report.matchId);
  // Of a try's rounds only the first is news here: a result is too large to be written for each word.
  if (!report.attempt || (report.kind === 'progress' && report.attempt.played.length > 0)) return;
  // The seat is the account's if a guest has signed in meanwhile.
  const seat = report.kind === 'match' && report.seats.find(({ bot }) => !bot);
  const { challenge, player } = report.attempt;
  await recordTries(context, challenge, ...new Set([player, seat ? seat.id : player]));
}

export async function recordTries(context: LedgerContext, id: string, ...players: string[]): Promise<void> {
  const { ledger } = context;
  const challenge = await ledger.get('challenge', id);
  if (!challenge || !(challenge.groupIds || challenge.kind === 'daily')) return;
  const attempts = await ledger.getAll(
    'attempt',
    players.map((player) => attemptKey(id, player)),
  );
  if (challenge.groupIds) return recordHomework(context, challenge, attempts);
  for (const attempt of attempts.filter(rankedTry)) await recordInCircles(context, challenge, attempt);
}

export async function recordInCircles(context: LedgerContext, daily: StoredChallenge, attempt: Attempt): Promise<void> {
  const { ledger } = context;
  for (const group of await ledger.getAll('group', await groupIdsOf(ledger, attempt.player))) {
    if (group.kind === 'circle') await recordDaily(context, group.id, daily, attempt);
  }
}

/** After a teacher has accepted an answer, or taken that back. */
export async function recordAgain(context: LedgerContext, kind: 'match' | 'challenge', id: string): Promise<void> {
  if (kind === 'match') return recordLesson(context, id);
  const challenge = await context.ledger.get('challenge', id);
  if (!challenge?.groupIds) return;
  for await (const keys of keysUnder(context.ledger, ATTEMPTS_AT, id))
    await recordHomework(context, challenge, await context.ledger.getAll('attempt', keys));
}

export async function recordDaily(
  context: LedgerContext,
  group: string,
  { id, game, language, createdAt: at }: StoredChallenge,
  attempt: Attempt,
): Promise<void> {
  const points = rankedTry(attempt)?.points;
  if (points === undefined) return;
  await saveResult(context, { group, id }, (before) => {
    const scores = { ...before?.scores, [attempt.player]: { points } };
    return { ...NO_WORDS, group, id, kind: 'daily', games: [game], language, at, scores };
  });
}

export async function recordNight(
  context: LedgerContext,
  group: string,
  night: NightReport,
  revision = 0,
): Promise<void> {
  const { id, games, language, standings, memory } = night;
  const [at, players] = [context.clock.now(), standings.length];
  const scores = Object.fromEntries(standings.map(({ id: member, points, rank }) => [member, { points, rank }]));
  await context.ledger.transact(async (transaction) => {
    const before = await transaction.get('groupMemory', group);
    // A report may come again after a later one.
    if ((await transaction.get('group', group)) && (before?.at ?? 0) <= night.at)
      await transaction.put('groupMemory', group, { ...memory, at: night.at });
  });
  await saveResult(context, { group, id }, (before) => {
    const isOutdated = before && (before.games.length - games.length || (before.revision ?? 0) - revision) > 0;
    // If the only one who had scored has been removed, an empty result stays, to keep the earlier report out.
    if (isOutdated || (!before && players === 0)) return null;
    return { ...NO_WORDS, group, id, kind: 'night', games, language, at: before?.at ?? at, scores, players, revision };
  });
}

async function recordHomework(context: LedgerContext, challenge: StoredChallenge, attempts: Attempt[]): Promise<void> {
  const { ledger } = context;
  const pupils = await ledger.getAll(
    'pupil',
    attempts.map(({ player }) => player),
  );
  for (const group of new Set(pupils.map((pupil) => pupil.group))) {
    await saveResult(context, { group, id: challenge.id }, async (result) => {
      if (!result) return null;
      // Read again in here, so that of two copies that race, the later is never the older.
      const keys = pupils.filter((pupil) => pupil.group === group).map(({ id }) => attemptKey(challenge.id, id));
      for (const attempt of await ledger.getAll('attempt', keys)) {
        const score = await homeworkScore(context, challenge, attempt, result);
        if (score) result.scores[attempt.player] = score;
      }
      return { ...result, accepted: challenge.accepted };
    });
  }
}

async function homeworkScore(
  { ledger }: LedgerContext,
  challenge: StoredChallenge,
  attempt: Attempt,
  result: GroupResult,
): Promise<Score | null> {
  const tries = await markTries(ledger, challenge, attempt);
  const best = bestTry({ tries });
  if (!best) return attempt.open ? { points: 0, begun: true } : null;
  const answersIn = ({ played }: typeof best) => played.flatMap(({ mark }) => (mark ? answersOf(mark, 0) : []));
  const score = scoreOf(result, answersIn(best), tries.flatMap(answersIn));
  // Words that were left undone count as asked.
  return { ...score, points: best.points, asked: result.asked && challenge.rounds, at: best.finishedAt };
}

async function recordLesson(context: LedgerContext, id: string): Promise<void> {
  const { ledger } = context;
  const match = await ledger.get('match', id);
  const group = match?.groupId && (await ledger.get('group', match.groupId));
  if (!match || !group || group.kind !== 'class') return;
  const { game, language = 'en', finishedAt: at, seats } = match;
  const rounds: MarkedRound[] = [];
  for (let number = 1; number <= match.rounds; number++) {
    const round = await readMarks(ledger, id, number);
    if (round) rounds.push(markAgain(round, { ...match, language }));
  }
  const asked = rounds.map((round) => ({ ...round, clue: round.clue ?? '' }));
  const { title, list } = await listOf(context, match);
  await saveResult(context, { group: group.id, id }, (before) => {
    const heading = { group: group.id, id, kind: 'lesson' as const, title, games: [game], language, at };
    const result = before ?? { ...heading, ...wordsOf(asked, asked.length > 0 ? list : []), scores: {} };
    const scores = seats.flatMap(({ id: member, points, removed }, seat) => {
      // What everyone guessed at one board says nothing of any one of them.
      const answers = rounds.flatMap((round) => (round.shared && seats.length > 1 ? [] : answersOf(round, seat)));
      return removed ? [] : [[member, { ...scoreOf(result, answers, answers), points }]];
    });
    return { ...result, accepted: match.accepted, scores: Object.fromEntries(scores) };
  });
}

async function listOf(context: LedgerContext, { list, hostId }: StoredMatch) {
  const saved = list && hostId ? await new SavedLists(context).get(hostId, list.id) : null;
  if (!list || !saved?.ok) return { title: '', list: [] };
  return { title: saved.list.name, list: questionsIn(saved.list.entries.slice(0, MAX_WORDS_KEPT), list.reversed) };
}

interface Given {
  key: string;
  solved: boolean;
}

function answersOf(round: MarkedRound, seat: number): Given[] {
  return round.answers
    .filter((answer) => answer.seat === seat)
    .map(({ solved }) => ({ key: questionKey(round), solved }));
}

function scoreOf({ words, asked }: GroupResult, counted: Given[], all: Given[]): Omit<Score, 'points'> {
  const keys = (answers: Given[], solved: boolean) =>
    new Set(answers.filter((each) => each.solved === solved).map(({ key }) => key));
  const [right, missed] = [keys(counted, true), keys(all, false)];
  const marks = words
    .slice(0, asked)
    .map(questionKey)
    .map((key) => {
      if (right.has(key)) return missed.has(key) ? MARKS.mended : MARKS.right;
      return missed.has(key) ? MARKS.wrong : MARKS.unasked;
    });
  return { solved: counted.filter(({ solved }) => solved).length, asked: counted.length, marks: marks.join('') };
}
