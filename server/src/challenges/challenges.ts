// Storing challenges, and handing out their tries.

import { randomUUID } from 'node:crypto';
import { type Answer, OK, type Refusal } from '@parlor/shared/answer';
import type { Run } from '@parlor/shared/challenge';
import type { Question } from '@parlor/shared/games/marking';
import * as refusals from '@parlor/shared/refusals/challenges';
import { pupilsOnly } from '@parlor/shared/refusals/groups';
import type { SeatView } from '@parlor/shared/room';
import type { LedgerContext } from '../documents/context.ts';
import { deleteDocument } from '../documents/deletion.ts';
import { decode, encode } from '../documents/format.ts';
import { keyOf, startingWith } from '../documents/indexes.ts';
import type { Transaction } from '../documents/ledger.ts';
import type { Group } from '../groups/documents.ts';
import { PUBLIC_MATCHES } from '../records/documents.ts';
import { type Ruling, rule, withAccepted } from '../reports/accepted.ts';
import { newAttempt, putPlayed, saveAttempt, totalOf } from './attempts.ts';
import type { Attempt, StoredChallenge } from './documents.ts';
import { ATTEMPTS_AT, CHALLENGES_BY } from './documents.ts';
import { withdrawHomework } from './erase.ts';
import { assign, asTeacher, pupilAt } from './homework.ts';
import { type MarkedTry, markTries } from './marked-tries.ts';
import { attemptKey, OVERTIME_MS, playedKey } from './tries.ts';

/** In any challenge but a daily. It bounds the work of a report. */
const MAX_ENTRANTS = 1000;
const MAX_OWNED = 500;
const MAX_PER_MATCH = 20;
/** Later than any class lasts, and still a time that an index can hold. */
const NEVER = 10 ** 14;

export type Dealt = Pick<StoredChallenge, 'game' | 'settings' | 'language'> & {
  deals: unknown[];
  /** Everyone who has played it already, whether or not they are to be ranked. */
  forerunners?: Forerunner[];
  /** The whole list that it was drawn from. */
  questions?: Question[];
};
export type Heading = Omit<StoredChallenge, keyof Dealt | 'rounds' | 'dealKey' | 'expiresAt' | 'forerunners'>;

/** Someone who played the match that a challenge is made from. */
export interface Forerunner {
  seat: SeatView;
  runs: Run[];
  /** The words with which it may have set their personal bests. */
  bests: string[];
}

export interface NextTry {
  /** From 1: the one under way, or else the next. */
  number: number;
  /** Of the latest try's room. */
  code: string | null;
  /** Whom that room may name: the player, or the guest who began it. */
  players: string[];
  /** The one that their class has for them. */
  name?: string;
  /** Whether a round of this try has been dealt. */
  isOpen: boolean;
  /** Why they may have no new room, if they may not. */
  refusal: Refusal | null;
}

export class Challenges {
  readonly #context: LedgerContext;

  constructor(context: LedgerContext) {
    this.#context = context;
  }

  /** Of two with the same id, the first stands. */
  async create(heading: Heading, dealt: Dealt, forerunners: Forerunner[] = []): Promise<Answer<{ id: string }>> {
    const { ledger } = this.#context;
    const { id, ownerId, kind } = heading;
    if (await this.exists(id)) return { ok: true, id };
    if (ownerId && kind !== 'practice' && (await this.#count(CHALLENGES_BY, ownerId, MAX_OWNED)) >= MAX_OWNED) {
      return refusals.challengesFull({ max: MAX_OWNED });
    }
    const { game, settings, language, deals } = dealt;
    const expiresAt = expiryOf(heading, this.#context);
    // A key of its own, so that the loser of a race cannot write over the winner's deal.
    const dealKey = `deal:${randomUUID()}`;
    const challenge = {
      ...heading,
      game,
      settings,
      language,
      rounds: deals.length,
      dealKey,
      expiresAt,
      forerunners: forerunners.length,
    };
    await assign(this.#context, challenge, deals.filter(isQuestion), dealt.questions ?? []);
    await ledger.store.putBlob({ key: dealKey, text: encode({ deals }), expiresAt });
    const matchId = heading.matchId ?? '';
    for (const { seat, runs } of forerunners) {
      const rounds = runs.map((run) => ({ run, mark: null }));
      await putPlayed(ledger, playedKey({ challenge: id, player: seat.id }, { matchId }), rounds, expiresAt);
    }

    // The match is in another shard. It is told first, so that a crash cannot leave its page showing the deal.
    const noted = matchId ? await ledger.transact((transaction) => this.#note(transaction, matchId, id, dealt)) : null;
    if (noted?.ok === false) return noted;
    const finishedAt = noted?.finishedAt ?? heading.createdAt;

    return ledger.transact(async (transaction) => {
      if (await transaction.get('challenge', id)) return { ok: true, id };
      await transaction.put('challenge', id, challenge);
      for (const { seat, runs } of forerunners) {
        const { name, look, registered } = seat;
        const tries = [{ matchId, ...totalOf(runs), finishedAt, late: false }];
        const attempt = { ...newAttempt(challenge, seat.id), name, look, registered, tries };
        await saveAttempt(transaction, attemptKey(id, seat.id), attempt);
      }
      return { ok: true, id };
    });
  }

  async exists(id: string): Promise<boolean> {
    return (await findChallenge(this.#context, id)) !== null;
  }

  async hasBegun(id: string, player: string): Promise<boolean> {
    return (await this.#context.ledger.get('attempt', attemptKey(id, player))) !== null;
  }

  /** Asks nobody's right. */
  async dealt(id: string): Promise<(Dealt & { waitsMs?: number }) | null> {
    const challenge = await findChallenge(this.#context, id);
    const stored = challenge && (await readDeals(this.#context, challenge));
    if (!stored) return null;
    const deals = stored.map((deal) => (isQuestion(deal) ? withAccepted(deal, challenge.accepted) : deal));
    const { game, settings, language, kind, closesAt } = challenge;
    const waitsMs = Math.round(closesAt + OVERTIME_MS - this.#context.clock.now());
    return { game, settings, language, deals, ...(kind === 'homework' && { waitsMs }) };
  }

  async nextTry(id: string, player: string): Promise<Answer<NextTry>> {
    const challenge = await findChallenge(this.#context, id);
    if (!challenge || challenge.allDay) return refusals.unknownChallenge;
    const pupil = await pupilAt(this.#context.ledger, challenge, player);
    if (challenge.groupIds && !pupil) return pupilsOnly;
    const attempt = await this.#context.ledger.get('attempt', attemptKey(id, player));
    const turn = {
      ok: true as const,
      name: pupil?.name,
      number: (attempt?.tries.length ?? 0) + 1,
      code: attempt?.code ?? null,
      players: [player, attempt?.begunBy ?? player],
      isOpen: attempt?.open !== undefined,
    };
    if (turn.number > challenge.retries + 1) return { ...turn, refusal: refusals.alreadyPlayed };
    // An old daily can still be played, for no place.
    if (challenge.kind === 'daily') return { ...turn, refusal: null };
    if (this.#context.clock.now() >= challenge.closesAt) return { ...turn, refusal: refusals.challengeClosed };
    const isFull = !attempt && !pupil && (await this.#count(ATTEMPTS_AT, id, MAX_ENTRANTS)) >= MAX_ENTRANTS;
    return { ...turn, refusal: isFull ? refusals.challengeFull({ max: MAX_ENTRANTS }) : null };
  }

  /** False if the attempt has moved on since `nextTry`. */
  claimRoom(
    id: string,
    player: string,
    claim: { number: number; replaces: string | null; code: string },
  ): Promise<boolean> {
    return this.#context.ledger.transact(async (transaction) => {
      const challenge = await transaction.get('challenge', id);
      if (!challenge) return false;
      const key = attemptKey(id, player);
      const attempt = (await transaction.get('attempt', key)) ?? newAttempt(challenge, player);
      if (attempt.code !== claim.replaces || attempt.tries.length + 1 !== claim.number) return false;
      await saveAttempt(transaction, key, { ...attempt, code: claim.code, begun: claim.number, erased: undefined });
      return true;
    });
  }

  /** For whoever set homework. A class's teacher gets those of their own `classes`. */
  async attemptsAt(
    id: string,
    ownerId: string,
  ): Promise<Answer<{ challenge: StoredChallenge; attempts: Attempt[]; classes: Group[] }>> {
    const { ledger } = this.#context;
    const challenge = await findChallenge(this.#context, id);
    if (!challenge) return refusals.unknownChallenge;
    const teaching = await asTeacher(ledger, challenge, ownerId);
    if (!teaching.ok) return teaching;
    const pupils = teaching.classes.flatMap(({ members }) => members);
    const keys = challenge.groupIds
      ? pupils.map((pupil) => attemptKey(id, pupil.id))
      : (await ledger.store.range(ATTEMPTS_AT, startingWith(`${id}\t`, 2 * MAX_ENTRANTS))).map(keyOf);
    return { ok: true, challenge, classes: teaching.classes, attempts: await ledger.getAll('attempt', keys) };
  }

  markedTries(challenge: StoredChallenge, attempt: Attempt): Promise<MarkedTry[]> {
    return markTries(this.#context.ledger, challenge, attempt);
  }

  /** For whoever set homework. */
  async rule(id: string, owner: string, answer: Ruling): Promise<Answer<{ listId: string | null }>> {
    const challenge = await findChallenge(this.#context, id);
    if (!challenge) return refusals.unknownChallenge;
    const teaching = await asTeacher(this.#context.ledger, challenge, owner, 'all');
    if (!teaching.ok) return teaching;
    const asked = (await readDeals(this.#context, challenge))?.filter(isQuestion) ?? [];
    return rule(this.#context, { kind: 'challenge', id, owner, asked }, answer);
  }

  async remove(id: string, ownerId: string): Promise<Answer> {
    const challenge = await findChallenge(this.#context, id);
    if (!challenge) return refusals.unknownChallenge;
    if (challenge.ownerId === ownerId) {
      await deleteDocument(this.#context, 'challenge', id);
      return OK;
    }
    const teaching = await asTeacher(this.#context.ledger, challenge, ownerId);
    if (!teaching.ok) return teaching;
    for (const group of teaching.classes) await withdrawHomework(this.#context, id, group.id);
    return OK;
  }

  /** The latest first. */
  async publicMatches(game: string, language: string, limit: number): Promise<string[]> {
    return (await this.#context.ledger.store.range(PUBLIC_MATCHES, startingWith(`${game}\t${language}\t`, limit))).map(
      keyOf,
    );
  }

  /** Lists a challenge on the match that it is made from. */
  async #note(
    transaction: Transaction,
    matchId: string,
    id: string,
    dealt: Dealt,
  ): Promise<Answer<{ finishedAt?: number }>> {
    const match = await transaction.get('match', matchId);
    if (!match) return OK;
    let others = (match.challenges ?? []).filter((other) => other !== id);
    // Only when full, because one that is still being made looks like one that is gone.
    if (others.length >= MAX_PER_MATCH) {
      others = (await this.#context.ledger.getAll('challenge', others)).map((other) => other.id);
    }
    if (others.length >= MAX_PER_MATCH) return refusals.challengesFullMatch({ max: MAX_PER_MATCH });
    await transaction.put('match', matchId, { ...match, challenges: [...others, id] });
    if (!match.private) await markBests(transaction, dealt, matchId);
    return { ok: true, finishedAt: match.finishedAt };
  }

  async #count(index: string, prefix: string, most: number): Promise<number> {
    return (await this.#context.ledger.store.range(index, startingWith(`${prefix}\t`, most))).length;
  }
}

function isQuestion(deal: unknown): deal is Question {
  const { word, clue } = Object(deal);
  return typeof word === 'string' && typeof clue === 'string';
}

export function expiryOf({ kind, closesAt, groupIds }: Heading, { matchMs }: LedgerContext): number {
  if (groupIds) return NEVER;
  return closesAt + (kind === 'practice' || kind === 'recorded' ? 0 : matchMs);
}

export async function findChallenge({ ledger, clock }: LedgerContext, id: string): Promise<StoredChallenge | null> {
  const challenge = await ledger.get('challenge', id);
  return challenge && challenge.expiresAt > clock.now() ? challenge : null;
}

export async function readDeals({ ledger }: LedgerContext, { dealKey }: StoredChallenge): Promise<unknown[] | null> {
  const text = await ledger.store.getBlob(dealKey);
  return text ? decode<{ deals: unknown[] }>(text).deals : null;
}

/** A profile shows the word that set a personal best, and before format 3 a best did not say which match set it. */
async function markBests(transaction: Transaction, { game, forerunners = [] }: Dealt, matchId: string): Promise<void> {
  await transaction.load(
    'player',
    forerunners.map(({ seat }) => seat.id),
  );
  for (const { seat, bests } of forerunners) {
    const player = await transaction.get('player', seat.id);
    if (!player) continue;
    for (const best of Object.values(player.games[game]?.bests ?? {})) {
      if (best.text !== undefined && bests.includes(best.text)) best.matchId = matchId;
    }
    await transaction.put('player', seat.id, player);
  }
}
