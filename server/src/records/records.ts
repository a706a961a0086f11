// What anyone may read. Each query touches a page's worth of documents, however many players there are.

import { type Answer, type Refusal, refuse } from '@parlor/shared/answer';
import type { MarkedRound } from '@parlor/shared/class-report';
import { DEFAULT_LANGUAGE } from '@parlor/shared/language';
import {
  type GameRecord,
  type LeaderboardRow,
  type MatchPage,
  OVERALL,
  type Page,
  type PlayerSummary,
  type Profile,
  type Ranking,
  type Totals,
} from '@parlor/shared/records';
import * as challengeRefusals from '@parlor/shared/refusals/challenges';
import * as refusals from '@parlor/shared/refusals/server';
import type { GameStats, PlayerRecord } from '../accounts/documents.ts';
import { boardIndex, isPlaceholder } from '../accounts/documents.ts';
import { NO_PLAYER } from '../accounts/name-owners.ts';
import { overallTally, ratingOf, statsOf, tallyOf } from '../accounts/stats.ts';
import type { LedgerContext, NameFilter } from '../documents/context.ts';
import { keyOf } from '../documents/indexes.ts';
import type { StoredMatch } from './documents.ts';
import { readMarks, readRoundJson } from './rounds.ts';

export const PAGE_SIZE = 25;
export const BAD_CURSOR: Refusal = refuse('bad-request', '“after” must be the “next” of an earlier page.');

/** The rows passed, the index entry there, and its place. Counting rows up to an offset would slow with depth. */
const BOARD_CURSOR = /^(\d{1,9})\.([0-9a-z]+)\.([\w-]+)(?:\.(\d{1,9}))?$/;

interface BoardQuery {
  /** A game's id, or `overall`. */
  game: string;
  by?: Ranking;
  after?: string;
}

export class Records {
  readonly #context: LedgerContext;
  readonly #isRude: NameFilter;

  constructor(context: LedgerContext, isRude: NameFilter) {
    this.#context = context;
    this.#isRude = isRude;
  }

  async profile(id: string, readerId: string | null = null): Promise<Answer<{ profile: Profile }>> {
    const player = await this.#context.ledger.get('player', id);
    if (!player || isPlaceholder(player)) return NO_PLAYER;
    await this.#hideSecrets(player, readerId);
    const profile: Profile = {
      ...summaryOf(player),
      since: player.since,
      overall: { ...overallTally(player), streak: player.streak, bestStreak: player.bestStreak },
      games: Object.fromEntries(Object.entries(player.games).map(([game, stats]) => [game, recordOf(stats)])),
      recent: player.recent.map((match) => ({ ...match, kept: isKept(match.at, this.#context) })),
    };
    return { ok: true, profile };
  }

  /** Equal scores share a place. A rude name has no row and takes no place, so a page may be short. */
  async leaderboard({ game, by, after }: BoardQuery): Promise<Answer<Page<LeaderboardRow>>> {
    const overall = game === OVERALL;
    if (!overall && !this.#context.games.some(({ id }) => id === game)) return refusals.unknownGameLeaderboard;
    if (overall && by === 'rating') return refuse('bad-request', 'Ratings are kept for each game, not overall.');
    const cursor = after ? BOARD_CURSOR.exec(after) : undefined;
    if (cursor === null) return BAD_CURSOR;

    const { ledger } = this.#context;
    const range = { after: cursor ? `${cursor[2]}\t${cursor[3]}` : '', limit: PAGE_SIZE + 1 };
    const entries = await ledger.store.range(boardIndex(game, by ?? (overall ? 'won' : 'rating')), range);
    const players = await ledger.getAll('player', entries.slice(0, PAGE_SIZE).map(keyOf));
    const scores = new Map(entries.map((entry) => [keyOf(entry), entry.split('\t')[0]]));

    let passed = Number(cursor?.[1] ?? 0);
    let place = Number(cursor?.[4] ?? passed);
    let placedScore = cursor?.[2];
    const rows: LeaderboardRow[] = [];
    for (const player of players) {
      const score = scores.get(player.id);
      if (score !== placedScore) place = passed + 1;
      placedScore = score;
      if (await this.#isRude(player.name)) continue;
      passed++;
      const record = overall ? { ...overallTally(player), rating: null } : recordOf(statsOf(player, game));
      rows.push({ place, ...summaryOf(player), ...tallyOf(record), rating: record.rating });
    }
    const last = entries.length > PAGE_SIZE ? entries[PAGE_SIZE - 1] : undefined;
    return { ok: true, rows, next: last ? `${passed}.${last.replace('\t', '.')}.${place}` : null };
  }

  async totals(): Promise<Totals> {
    const { players = 0, rounds = 0, won = 0, lost = 0, drawn = 0 } = await this.#context.ledger.store.counters();
    return { players, rounds, won, lost, drawn, percentWon: rounds === 0 ? 0 : Math.round((1000 * won) / rounds) / 10 };
  }

  /** To a reader who was not there, a private match is like one that does not exist. */
  async match(id: string, readerId: string | null = null): Promise<Answer<{ match: MatchPage }>> {
    const match = await this.#context.ledger.get('match', id);
    if (!match || !isKept(match.finishedAt, this.#context)) return refusals.unknownMatch;
    if (!mayOpen(match, readerId) && !(await this.#isAdmitted(match, readerId))) return refusals.unknownMatch;
    const page = pageOf(match, readerId);
    const secret = await this.#secretFrom(match, readerId);
    if (!secret) return { ok: true, match: page };
    const awards = page.awards.map((award) => ({ ...award, best: { value: award.best.value } }));
    return { ok: true, match: { ...page, awards, secret } };
  }

  async round(
    matchId: string,
    number: number,
    readerId: string | null = null,
  ): Promise<Answer<{ match: MatchPage; json: string }>> {
    const page = await this.match(matchId, readerId);
    if (!page.ok) return page;
    if (page.match.secret) return challengeRefusals.dealSecret;
    const json = await this.roundJson(matchId, number);
    return json ? { ok: true, match: page.match, json } : refusals.unknownRound;
  }

  /** Asks nobody's right. */
  roundJson(matchId: string, number: number): Promise<string | null> {
    return readRoundJson(this.#context.ledger, matchId, number);
  }

  /** Asks nobody's right. */
  marks(matchId: string, number: number): Promise<MarkedRound | null> {
    return readMarks(this.#context.ledger, matchId, number);
  }

  async #isAdmitted(match: StoredMatch, readerId: string | null): Promise<boolean> {
    for (const rules of this.#context.matchRules) {
      if (readerId && (await rules.admits?.(this.#context, match, readerId))) return true;
    }
    return false;
  }

  async #secretFrom(match: StoredMatch, readerId: string | null): Promise<MatchPage['secret']> {
    if (match.hostId === readerId || match.seats.some(({ id }) => id === readerId)) return undefined;
    for (const rules of this.#context.matchRules) {
      const secret = await rules.secret?.(this.#context, match, readerId);
      if (secret) return secret;
    }
    return undefined;
  }

  /** Takes the word off each best that would give away the deal of an open challenge. */
  async #hideSecrets(player: PlayerRecord, readerId: string | null): Promise<void> {
    for (const best of Object.values(player.games).flatMap(({ bests }) => Object.values(bests))) {
      const match = best.matchId ? await this.#context.ledger.get('match', best.matchId) : null;
      delete best.matchId;
      if (match && (await this.#secretFrom(match, readerId))) delete best.text;
    }
  }
}

export function isKept(finishedAt: number, { matchMs, clock }: LedgerContext): boolean {
  return finishedAt + matchMs > clock.now();
}

export function mayOpen(match: StoredMatch, readerId: string | null): boolean {
  if (!match.private) return true;
  const players = match.seats.filter((seat) => !seat.removed).map((seat) => seat.id);
  return readerId !== null && [match.hostId, ...players, ...(match.onlookers ?? [])].includes(readerId);
}

export function pageOf(
  {
    hostId,
    groupId: _groupId,
    onlookers: _onlookers,
    challenges: _challenges,
    list: _list,
    accepted: _accepted,
    revision: _revision,
    ...match
  }: StoredMatch,
  readerId: string | null,
): MatchPage {
  return { language: DEFAULT_LANGUAGE, ...match, ...(hostId === readerId && { hosted: true }) };
}

export function summaryOf({ id, name, look, status }: PlayerRecord): PlayerSummary {
  return { id, name, look, status };
}

function recordOf({ skill, ...stats }: GameStats): GameRecord {
  return { ...stats, rating: skill ? ratingOf(skill) : null };
}
