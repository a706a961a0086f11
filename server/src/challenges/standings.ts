// Reading challenges. A page costs a fixed number of documents, however many people have played.

import type { Answer } from '@parlor/shared/answer';
import type {
  ArchivedDay,
  ChallengeInfo,
  ChallengePage,
  ChallengeSummary,
  Rival,
  Standing,
} from '@parlor/shared/challenge';
import { GUEST_NAME } from '@parlor/shared/name';
import type { Page } from '@parlor/shared/records';
import * as refusals from '@parlor/shared/refusals/challenges';
import type { LedgerContext, NameFilter } from '../documents/context.ts';
import { keyOf, startingWith } from '../documents/indexes.ts';
import { BAD_CURSOR, PAGE_SIZE } from '../records/records.ts';
import { readPlayed } from './attempts.ts';
import { findChallenge, readDeals } from './challenges.ts';
import { dayOf, overallStreak, seriesOf, streakOn } from './days.ts';
import type { Attempt, StoredChallenge, Try } from './documents.ts';
import { CHALLENGES_BY, DAILIES, LATEST_ANSWERS, RANKED } from './documents.ts';
import { asTeacher, pupilAt } from './homework.ts';
import { asksWords, type MarkedTry, markTries } from './marked-tries.ts';
import { roundsKnown, secretUntil } from './secrecy.ts';
import { attemptKey, bestTry } from './tries.ts';

const MAX_RIVALS = 4;
const LATEST_SHOWN = 3;
const CURSOR = /^[0-9a-z]+\.[\w:-]+$/;

type Spread = ChallengePage['spread'];

export interface PageQuery {
  after?: string;
  /** A player to have among the rivals. */
  rival?: string;
}

interface StandingsOptions {
  isRude: NameFilter;
  /** Where every room is private, a daily shows scores and no names. */
  privateRooms?: boolean;
}

export class ChallengeStandings {
  readonly #context: LedgerContext;
  readonly #options: StandingsOptions;

  constructor(context: LedgerContext, options: StandingsOptions) {
    this.#context = context;
    this.#options = options;
  }

  async page(id: string, readerId: string | null, query: PageQuery = {}): Promise<Answer<ChallengePage>> {
    const { ledger, clock } = this.#context;
    if (query.after && !CURSOR.test(query.after)) return BAD_CURSOR;
    const challenge = await findChallenge(this.#context, id);
    if (!challenge) return refusals.unknownChallenge;
    const { ownerId, kind } = challenge;
    const now = clock.now();
    const isOwner = readerId !== null && readerId === ownerId;
    const owned = isOwner || (await asTeacher(ledger, challenge, readerId)).ok;
    const pupil = await pupilAt(ledger, challenge, readerId);
    const classes = challenge.groupIds && (await ledger.getAll('group', pupil ? [pupil.group] : challenge.groupIds));
    // A class's teacher has the report, which leaves out the pupils of other teachers.
    const seesScores = kind !== 'homework' || isOwner;
    const seesOthers = seesScores && !(kind === 'daily' && this.#options.privateRooms);
    const own = readerId ? await ledger.get('attempt', attemptKey(id, readerId)) : null;
    const known = await roundsKnown(this.#context, challenge, { id: readerId, attempt: own });
    const spread = seesScores ? await this.#spread(id) : [];
    const { keys, next } = seesOthers ? await this.#keys(RANKED, id, PAGE_SIZE, query.after) : NO_KEYS;

    // The one asked for, the challenger, the leader, and then whoever played last.
    const named = [query.rival, ownerId].flatMap((player) => (player ? attemptKey(id, player) : []));
    const latest = seesOthers ? (await this.#keys(LATEST_ANSWERS, id, MAX_RIVALS + 1)).keys : [];
    const wanted = seesOthers ? [...new Set([...named, ...keys.slice(0, 1), ...latest])] : [];
    const others = (await ledger.getAll('attempt', wanted)).filter(({ tries }) => tries.length > 0);
    const rivals = others.filter(({ player }) => player !== readerId).slice(0, MAX_RIVALS);

    const ownTry = own && (await this.#best(challenge, own));
    const matchId = ownTry && !ownTry.noPage ? ownTry.matchId : null;
    const result = ownTry ? { ...(await this.#rival(challenge, own, spread, Infinity)), matchId } : null;
    const streaks = kind === 'daily' && readerId ? await ledger.get('streaks', readerId) : null;
    const closed = now >= challenge.closesAt;
    const tries = own?.tries.length ?? 0;
    const isOverdue = kind === 'homework' && now >= secretUntil(challenge);
    return {
      ok: true,
      challenge: infoOf(challenge),
      closed,
      owner:
        (
          await this.#standings(
            challenge,
            others.filter(({ player }) => player === ownerId),
            spread,
          )
        )[0] ?? null,
      owned,
      classes: classes?.map(({ id, name }) => ({ id, name })),
      finished: sizeOf(spread),
      spread,
      standings: await this.#standings(
        challenge,
        seesOthers ? await ledger.getAll('attempt', keys) : own ? [own] : [],
        spread,
      ),
      next,
      rivals: await Promise.all(rivals.map((attempt) => this.#rival(challenge, attempt, spread, known))),
      you: {
        pupil: pupil?.name,
        playing: (own?.begun ?? 0) > tries && !isOverdue,
        unfinished: own?.open ? { name: own.name, rounds: own.open.played.length } : null,
        triesLeft: closed && kind !== 'daily' ? 0 : Math.max(0, challenge.retries + 1 - tries),
        result,
        streak: kind === 'daily' ? streakOn(overallStreak(streaks), dayOf(now)) : null,
      },
      deals: known > 0 ? ((await readDeals(this.#context, challenge))?.slice(0, known) ?? null) : null,
    };
  }

  /** Those that a player has made, the latest first. */
  async owned(ownerId: string, after?: string): Promise<Answer<Page<ChallengeSummary>>> {
    const { ledger, clock } = this.#context;
    if (after && !CURSOR.test(after)) return BAD_CURSOR;
    const { keys, next } = await this.#keys(CHALLENGES_BY, ownerId, PAGE_SIZE, after);
    const kept = (await ledger.getAll('challenge', keys)).filter(({ expiresAt }) => expiresAt > clock.now());
    const rows = kept.map(async (challenge): Promise<ChallengeSummary> => {
      const spread = await this.#spread(challenge.id);
      const yourPoints = await this.#pointsOf(challenge.id, ownerId);
      const latest = await this.#keys(LATEST_ANSWERS, challenge.id, LATEST_SHOWN + 1);
      const isAnswer = ({ player, begun }: Attempt): boolean => player !== ownerId && begun > 0;
      const others = (await ledger.getAll('attempt', latest.keys)).filter(isAnswer);
      const answers = Math.max(others.length, sizeOf(spread) - (challenge.forerunners || Number(yourPoints !== null)));
      return {
        ...infoOf(challenge),
        answers,
        latest: await this.#standings(challenge, others.slice(0, LATEST_SHOWN), spread),
        yourPoints,
      };
    });
    return { ok: true, rows: await Promise.all(rows), next };
  }

  /** The days on which anyone asked for this daily, the latest first. */
  async archive(
    game: string,
    language: string,
    readerId: string | null,
    after?: string,
  ): Promise<Answer<Page<ArchivedDay>>> {
    const { ledger, clock } = this.#context;
    if (after && !CURSOR.test(after)) return BAD_CURSOR;
    const { keys, next } = await this.#keys(DAILIES, seriesOf(game, language), PAGE_SIZE, after);
    const kept = (await ledger.getAll('challenge', keys)).filter(({ expiresAt }) => expiresAt > clock.now());
    const rows = kept.map(async ({ id, day = '' }) => ({
      id,
      day,
      finished: sizeOf(await this.#spread(id)),
      yourPoints: readerId ? await this.#pointsOf(id, readerId) : null,
    }));
    return { ok: true, rows: await Promise.all(rows), next };
  }

  async #keys(index: string, of: string, limit: number, after = ''): Promise<{ keys: string[]; next: string | null }> {
    const prefix = `${of}\t`;
    const range = { ...startingWith(prefix, limit + 1), after: prefix + after.replace('.', '\t') };
    const entries = await this.#context.ledger.store.range(index, range);
    const last = entries.length > limit ? entries[limit - 1] : undefined;
    return { keys: entries.slice(0, limit).map(keyOf), next: last?.slice(prefix.length).replace('\t', '.') ?? null };
  }

  async #spread(id: string): Promise<Spread> {
    const { counts = {} } = (await this.#context.ledger.get('spread', id)) ?? {};
    return Object.entries(counts)
      .map(([points, players]): Spread[number] => [Number(points), players])
      .sort((a, b) => b[0] - a[0]);
  }

  async #pointsOf(id: string, player: string): Promise<number | null> {
    const attempt = await this.#context.ledger.get('attempt', attemptKey(id, player));
    return (attempt && bestTry(attempt)?.points) ?? null;
  }

  async #best(challenge: StoredChallenge, attempt: Attempt): Promise<(Try & Partial<MarkedTry>) | undefined> {
    return bestTry(
      asksWords(challenge) ? { tries: await markTries(this.#context.ledger, challenge, attempt) } : attempt,
    );
  }

  /** Outside homework an account goes by its name of today, and so does a guest whom an administrator has renamed. */
  async #standings(challenge: StoredChallenge, attempts: Attempt[], spread: Spread): Promise<Standing[]> {
    const records = await this.#context.ledger.getAll(
      'player',
      attempts.map(({ player }) => player),
    );
    const standings = attempts.map(async (attempt) => {
      const best = await this.#best(challenge, attempt);
      if (!best) return [];
      const { solved, points, ms, finishedAt, late } = best;
      // Places go by the highest score, which in homework may be another try's.
      const highest = bestTry(attempt)?.points ?? points;
      const record = records.find(({ id }) => id === attempt.player);
      const registered = record?.status === 'registered';
      const isNamedByRecord = record && !attempt.homework && (registered || record.replacedName !== null);
      const name = isNamedByRecord ? record.name : attempt.name;
      const place = late || spread.length === 0 ? null : 1 + sizeOf(spread.filter(([score]) => score > highest));
      const shown =
        !challenge.groupIds && (await this.#options.isRude(name))
          ? { name: GUEST_NAME, registered: false }
          : { name, registered };
      return { id: attempt.player, ...shown, look: attempt.look, solved, points, ms, finishedAt, place };
    });
    return (await Promise.all(standings)).flat();
  }

  /** For an attempt with a finished try. Only the rounds that the reader knows have their words. */
  async #rival(challenge: StoredChallenge, attempt: Attempt, spread: Spread, known: number): Promise<Rival> {
    const [standing] = await this.#standings(challenge, [attempt], spread);
    const best = await this.#best(challenge, attempt);
    const played = best ? (best.played ?? (await readPlayed(this.#context.ledger, attempt, best))) : [];
    return { ...(standing as Standing), runs: played.map(({ run }, at) => (at < known ? run : { ...run, words: [] })) };
  }
}

const NO_KEYS = { keys: [], next: null };

function sizeOf(spread: Spread): number {
  return spread.reduce((sum, [, players]) => sum + players, 0);
}

function infoOf(challenge: StoredChallenge): ChallengeInfo {
  const { id, kind, game, settings, language, rounds, title, createdAt, closesAt, retries, day, allDay } = challenge;
  return { id, kind, game, settings, language, rounds, title, createdAt, closesAt, retries, day, allDay };
}
