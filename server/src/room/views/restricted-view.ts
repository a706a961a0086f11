// Those who are sent less than view.ts builds: all but the host of a private room, and whoever comes after a match
// whose rounds they could yet be given as a challenge.

import { withoutAmounts } from '@parlor/shared/game';
import { type MatchView, type NightView, PLACE_POINTS, type RoomView, type RoundResult } from '@parlor/shared/room';
import { newTally } from '@parlor/shared/tally';
import type { Game } from '../../game/game.ts';
import { policyOf } from '../kinds/policy.ts';
import { type Match, type Room, shownMatch } from '../state.ts';
import { gameOf } from '../world.ts';
import { isPupil, leadingPupils, privateAwards, privateResult, privateSeats, readerOf } from './private-results.ts';

/** Equal for those who are sent the same. */
export interface Restriction {
  key: string;
  /** Null for a TV, and for anyone who has no result of their own here. */
  readerId: string | null;
  isPrivate: boolean;
  /** Of the match, and of the night. */
  isHost: boolean;
  isNightHost: boolean;
  cameLate: boolean;
}

const NO_TALLY = newTally();

/** Null for someone who is sent everything. A TV shows no more for being the host's. */
export function restrictionOf(room: Room, id: string, isTv: boolean, games: readonly Game[]): Restriction | null {
  const match = shownMatch(room);
  const isPrivate =
    !policyOf(room).isFixed && Boolean(room.options.private || room.match?.private || room.night?.privateTo);
  const cameLate = match !== null && missedDeal(match, id, games);
  if (!isPrivate && !cameLate) return null;
  // The role of host may pass to a pupil, as that of stand-in does.
  const isHost = !isTv && id === (room.match?.hostId ?? room.hostId);
  const isNightHost = room.night?.privateTo ? !isTv && id === room.night.privateTo : isHost;
  const hasResults =
    isHost || isNightHost || [room.members, match?.seats ?? []].some((people) => people.some((each) => each.id === id));
  const readerId = isPrivate && hasResults && !isTv ? id : null;
  return { key: `${cameLate} ${readerId}`, readerId, isPrivate, isHost, isNightHost, cameLate };
}

function missedDeal({ onlookers, seats, game }: Match, id: string, games: readonly Game[]): boolean {
  if (!onlookers || gameOf(games, game).info.challenges !== 'match') return false;
  return !seats.some((seat) => seat.id === id) && !onlookers.includes(id);
}

export function restrictedFrame(frame: RoomView, restriction: Restriction, games: readonly Game[]): RoomView {
  const { readerId, isPrivate, isHost, isNightHost, cameLate } = restriction;
  let { members, match, night } = frame;
  if (match && cameLate) {
    match = {
      ...match,
      result: null,
      awards: match.awards.map((award) => ({ ...award, best: { value: award.best.value } })),
    };
  }
  if (isPrivate) {
    const setsHandicaps = readerId !== null && readerId === frame.hostId;
    members = members.map((member) =>
      member.id === readerId || isHost
        ? member
        : { ...member, tally: NO_TALLY, handicap: setsHandicaps ? member.handicap : withoutAmounts(member.handicap) },
    );
  }
  if (isPrivate && !isHost) match &&= privateMatch(match, gameOf(games, match.game), readerId);
  if (isPrivate && !isNightHost) night &&= privateNight(night, readerId);
  return { ...frame, members, match, night };
}

/** `view` is the game's public one. */
export function restrictedGame(room: Room, view: unknown, restriction: Restriction, games: readonly Game[]): unknown {
  const { match } = room;
  if (!match || view === null || !restriction.isPrivate || restriction.isHost) return view;
  const reader = readerOf(
    match.seats,
    match.players.map(({ seat }) => seat),
    restriction.readerId,
  );
  return gameOf(games, match.game).privacy?.view(view, reader, match.round) ?? view;
}

/** A frame is built anew at every arrival, and a full room's review is long. */
const privateResults = new WeakMap<RoundResult, Map<string, RoundResult>>();

function privateMatch(match: MatchView, game: Game, readerId: string | null): MatchView {
  const { seats, awards, result } = match;
  const shown = { ...match, seats: privateSeats(seats, readerId), awards: privateAwards(awards, seats, readerId) };
  if (!result) return shown;
  const known = privateResults.get(result) ?? new Map<string, RoundResult>();
  const own = known.get(`${readerId}`) ?? privateResult(result, match, game, readerId);
  privateResults.set(result, known.set(`${readerId}`, own));
  return { ...shown, result: own };
}

/** Only the latest game is kept: the earlier ones would be retold without whoever led then. */
function privateNight(night: NightView, readerId: string | null): NightView {
  // Everyone earns the last prize for each game, and that makes no leader.
  const least = night.played * (PLACE_POINTS.at(-1) ?? 0);
  const leaders = leadingPupils(night.standings.filter(({ points }) => points > least));
  const standings = night.standings.filter((each) => each.id === readerId || !isPupil(each) || leaders.has(each));
  const history = night.history
    .slice(-1)
    .map((gains) =>
      Object.fromEntries(Object.entries(gains).filter(([id]) => standings.some((each) => each.id === id))),
    );
  return { ...night, standings, history, hidden: night.standings.length - standings.length };
}
