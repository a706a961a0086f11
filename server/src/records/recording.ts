// A match is counted by the commit that creates its page, together with every record, rating and total that it moves.
// So whichever node dies or races another, it counts once or, until the room reports it again, not at all.
// A private match gets its page and touches nothing else.

import { BOT_LEVELS, type GameInfo } from '@parlor/shared/game';
import { GUEST_NAME, nameKey } from '@parlor/shared/name';
import type { RecentMatch } from '@parlor/shared/records';
import type { Chosen, MatchReport, RoomReport, SeatReport } from '@parlor/shared/report';
import { botsBeaten, countOutcomes } from '@parlor/shared/tally';
import { type PlayerRecord, RECENT_MATCHES, type Skill } from '../accounts/documents.ts';
import { newPlayer } from '../accounts/name-owners.ts';
import { addDetails, extendStreaks, improveBests, rateMatch, ratingOf, statsOf } from '../accounts/stats.ts';
import { DAY_MS, type LedgerContext } from '../documents/context.ts';
import type { Transaction } from '../documents/ledger.ts';
import { correctMatch } from './corrections.ts';
import type { StoredMatch } from './documents.ts';
import { putRound, roundKeys } from './rounds.ts';
import { anonymous, renamed } from './stored.ts';

/** A round is stored before its match ends, and must last as long as the page. */
const LONGEST_MATCH_MS = 2 * DAY_MS;

interface Entrant {
  seat: SeatReport;
  player: PlayerRecord;
}

export async function record(context: LedgerContext, report: RoomReport): Promise<void> {
  const { ledger, clock, matchMs } = context;
  if (report.kind === 'nightRemoval') return;
  // Those are a challenge's.
  if (report.kind === 'progress' || (report.kind === 'match' && report.attempt)) return;
  if (report.kind === 'match') {
    const game = context.games.find(({ id }) => id === report.game);
    return ledger.transact((transaction) => recordMatch(transaction, report, game));
  }
  if (report.kind === 'correction') return ledger.transact((transaction) => correctMatch(transaction, report));
  await putRound(ledger, report, clock.now() + matchMs + LONGEST_MATCH_MS);
  // Afterwards, so that a deletion at the same moment either finds the round or is found.
  if (await ledger.get('removal', report.matchId))
    await ledger.store.expireBlobs(roundKeys(report.matchId, report.number), 0);
}

async function recordMatch(transaction: Transaction, report: MatchReport, game: GameInfo | undefined): Promise<void> {
  if (await transaction.get('match', report.matchId)) return;
  const people = report.seats.filter((seat) => !seat.bot && !seat.isTeam);
  const ids = people.map((seat) => seat.id);
  await Promise.all([transaction.load('player', ids), transaction.load('removal', [...ids, report.matchId])]);
  if (await transaction.get('removal', report.matchId)) return;

  const shown = new Map<SeatReport, SeatReport>();
  const entrants: Entrant[] = [];
  for (const seat of people) {
    const known = await transaction.get('player', seat.id);
    // The room may still know a guest by a name that an administrator has replaced.
    const renaming = known?.replacedName && { player: seat.id, from: known.replacedName, to: known.name };
    if (renaming) shown.set(seat, { ...seat, name: renamed(seat.name, renaming, true) });
    if (await wasRemoved(transaction, seat.id, report)) shown.set(seat, anonymous(seat));
    else if (seat.outcomes.length > 0 && !report.private) {
      entrants.push({ seat, player: known ?? newPlayer(seat.id, GUEST_NAME, 'guest', report.finishedAt) });
    }
  }

  const ranks = entrants.map(({ seat, player }) => ({ skill: player.games[report.game]?.skill, rank: seat.rank }));
  const skills = report.rated && entrants.length > 1 ? rateMatch(ranks) : [];
  for (const [i, entrant] of entrants.entries()) {
    // A backup taken while the match was being recorded can hold a player's share of it without the page.
    if (entrant.player.recent.some(({ id }) => id === report.matchId)) continue;
    takeChosen(entrant.player, entrant.seat.chosen);
    addMatch(entrant, report, entrant.seat.unrated ? undefined : skills[i]);
    if (game) improveBests(statsOf(entrant.player, game.id), entrant.seat.bests, game, report);
    await transaction.put('player', entrant.player.id, entrant.player);
  }
  const seats = report.seats.map((seat) => shown.get(seat) ?? seat);
  await transaction.put('match', report.matchId, storedMatchOf({ ...report, seats }));
}

async function wasRemoved(transaction: Transaction, player: string, { startedAt }: MatchReport): Promise<boolean> {
  const removal = await transaction.get('removal', player);
  return removal !== null && (removal.account || removal.at >= startedAt);
}

function addMatch({ seat, player }: Entrant, report: MatchReport, skill: Skill | undefined): void {
  const stats = statsOf(player, report.game);
  countOutcomes(seat.outcomes, stats);
  addDetails(stats, seat, report.finishedAt);
  const beaten = [...(stats.beaten ?? []), ...botsBeaten(report.seats)];
  if (beaten.length > 0) stats.beaten = BOT_LEVELS.filter((level) => beaten.includes(level));
  extendStreaks(stats, seat.outcomes);
  extendStreaks(player, seat.outcomes);

  const recent: RecentMatch = {
    id: report.matchId,
    game: report.game,
    at: report.finishedAt,
    rank: seat.rank,
    players: report.seats.filter(({ isTeam }) => isTeam).length || report.seats.length,
    points: seat.points,
    ...countOutcomes(seat.outcomes),
  };
  if (skill) {
    recent.rating = { value: ratingOf(skill), change: ratingOf(skill) - ratingOf(stats.skill) };
    stats.skill = skill;
  }
  player.recent = [recent, ...player.recent].slice(0, RECENT_MATCHES);
  player.activeAt = Math.max(player.activeAt, report.finishedAt);
}

/** A record takes only what its owner chose, never what a room or its host called them. */
function takeChosen(player: PlayerRecord, { name, look }: Chosen): void {
  player.look ??= look;
  if (player.status !== 'guest' || name === null || nameKey(name) === nameKey(player.replacedName ?? '')) return;
  player.name = name;
  player.replacedName = null;
}

export function storedMatchOf(report: MatchReport): StoredMatch {
  const { matchId, game, language, settings, startedAt, finishedAt, rounds, rated, awards, hostId, onlookers } = report;
  const seats = report.seats.map(
    ({ outcomes: _outcomes, bests: _bests, chosen: _chosen, wins: _wins, share: _share, ...seat }) => seat,
  );
  const access = { hostId, groupId: report.group?.id, private: report.private, onlookers, list: report.list };
  return { id: matchId, game, language, settings, startedAt, finishedAt, rounds, rated, seats, awards, ...access };
}
