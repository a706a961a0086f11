// The life of a match: countdown, then deal, play and reveal for each round, then the podium.

import { type Answer, OK, type Refusal } from '@parlor/shared/answer';
import type { Score } from '@parlor/shared/game';
import { compose } from '@parlor/shared/games/letters';
import * as openRefusals from '@parlor/shared/refusals/open';
import * as refusals from '@parlor/shared/refusals/room';
import * as teamRefusals from '@parlor/shared/refusals/teams';
import { type GameChoice, matchTime, type Phase } from '@parlor/shared/room';
import { isListed } from '@parlor/shared/teams';
import { type Game, lineUpOf, MAX_REVEAL_MS, type Player, roundsOf, type Setup, usesList } from '../../game/game.ts';
import { lastDrawn, swapLastDraw } from '../../game/word-draw.ts';
import { policyOf } from '../kinds/policy.ts';
import {
  MAX_SEATS,
  maxPlayers,
  playerOf,
  readyMembers,
  seatOf,
  seatPlayers,
  sharesSeats,
  takeSeat,
  teamsOf,
} from '../members/roster.ts';
import { dropSuggestions, suggestionsFor } from '../members/suggestions.ts';
import { nextChoice } from '../night/choice.ts';
import { latestOfNight, restartFinishedNight, scoreNight } from '../night/night.ts';
import { type Match, type MatchSeat, type Member, type Room, walkedOut } from '../state.ts';
import { contextOf, gameOf, plain, type World } from '../world.ts';
import { handInDrafts } from './drafts.ts';
import { beginBriefing } from './pace.ts';
import { countShares, countWins } from './record-details.ts';
import { reportProgress, reportRound, withoutAbsent } from './round-reports.ts';
import { addScore, awardsOf, matchReport, onlookersOf, rankSeats } from './standings.ts';
import { impliedScores, teamSeatOf } from './team-play.ts';

export const COUNTDOWN_MS = 3000;
/** Bounds a match that goes on until the host ends it. */
const MAX_ROUNDS = 500;

export function startMatch(room: Room, explain: boolean, world: World): Answer {
  restartFinishedNight(room);
  const { game: id, settings } = nextChoice(plain(room), world.games);
  const game = gameOf(world.games, id);
  const ready = readyMembers(room, world.now);
  const count = (sharesSeats(room, game) ? teamsOf(ready) : ready).length;
  const most = maxPlayers(game, settings);
  // A host's list is not filtered, and would be a way to say anything to strangers.
  if (policyOf(room).hasStrangers && usesList(game, settings)) return openRefusals.publicRoomList;
  if (count === 0) return refusals.noPlayers;
  if (room.teamCount > 0 && teamsOf(ready).length < 2) return teamRefusals.tooFewTeams;
  if (count > most) return refusals.tooManyPlayers({ game: game.info.name, most, count });

  // The room may be older than the operator's rule.
  if (world.privateRooms) room.options.private = true;
  if (room.options.private) room.options.approval = true;
  const match = newMatch(room, { game: id, settings }, world);
  match.bent = room.teamCount > 0 || usesList(game, settings) || lineUpOf(game).isCooperative(settings);
  match.bent ||= room.group !== undefined;
  room.match = match;
  room.voided = null;
  // Whoever plays a bot meanwhile stays in the queue.
  if (room.pairing && ready.filter(({ bot }) => !bot).length > 1) room.pairing = 'paired';
  beginCountdown(room, match, world);
  if (explain) beginBriefing(room, match);
  return whyNotDealt(room, game, contextOf(room, match, world)) ?? OK;
}

function newMatch(room: Room, { game, settings }: GameChoice, world: World): Match {
  return {
    id: world.random.id(12),
    game,
    settings,
    language: room.options.language,
    startedAt: world.now,
    ...(room.hostId !== null && { hostId: room.hostId }),
    ...(room.options.private && { private: true }),
    seats: [],
    played: 0,
    phase: 'countdown',
    since: 0,
    until: null,
    held: false,
    lastCall: null,
    addedSeconds: 0,
    clock: { offset: world.now, pausedAt: null },
    players: [],
    teammates: [],
    round: null,
    bots: [],
    result: null,
    finished: false,
    awards: [],
    bent: false,
    shelved: false,
  };
}

/** Drops the night's games still to come, and crowns whoever leads. */
export function endNight(room: Room, world: World): Answer {
  const { night } = room;
  const last = night?.games[night.played - 1];
  if (!night || !last) return refusals.noNight;
  if (night.played >= night.games.length) return OK;
  night.games.length = night.played;
  // The latest match may have ended with nothing to show, and the finale is the end of one.
  room.match ??= { ...newMatch(room, plain(last), world), finished: true };
  room.match.shelved = false;
  room.voided = null;
  enter(room.match, 'over', null, world);
  return OK;
}

/** Before the first round, and before one that follows an abandoned round or a wait. */
export function beginCountdown(room: Room, match: Match, world: World): void {
  room.round++;
  seatPlayers(room, match, world);
  enter(match, 'countdown', COUNTDOWN_MS, world);
}

export function dealRound(room: Room, match: Match, world: World): void {
  const game = gameOf(world.games, match.game);
  const before = { players: plain(match.players), teammates: plain(match.teammates) };
  seatPlayers(room, match, world);
  const context = { ...contextOf(room, match, world), startedAt: matchTime(match.clock, world.now) };
  if (context.players.length === 0 || whyNotDealt(room, game, context)) {
    // Too few are left to play on.
    Object.assign(match, before);
    finishMatch(room, match, world);
    return;
  }

  if (match.phase === 'reveal') room.round++;
  match.leastRounds = roundsOf(game, match) ?? 0;
  enter(match, 'playing', null, world);
  for (const [index, { excused }] of plain(match.seats).entries()) if (excused) delete match.seats[index]?.excused;
  if (!Object.hasOwn(room.memory, match.game)) room.memory[match.game] = structuredClone(game.memory ?? null);
  match.round = room.attempt
    ? game.challenge?.replay(plain(room.attempt.deals)[match.played], context)
    : game.deal({ ...context, suggestions: suggestionsFor(room, match.game) }, room.memory[match.game], room.drawn);
  if (game.suggestions) dropSuggestions(room, match.game, game.suggestions.usedIn(match.round));
  match.bots = context.players.flatMap(({ seat }) => {
    const level = match.seats[seat]?.bot;
    return level ? [{ seat, level, at: null }] : [];
  });
  if (match.played === 0) reportProgress(room, match, null, world);
  if (context.players.some((player) => isHandicapped(player, game))) match.bent = true;
}

/** For someone who was left out of the round in play only because they were away when it was dealt. */
export function dealInLate(room: Room, member: Member, awaySince: number, world: World): void {
  const { match } = room;
  if (match?.phase !== 'playing' || !member.playing || awaySince >= match.since + match.clock.offset) return;
  const game = gameOf(world.games, match.game);
  const [seats, players] = [plain(match.seats), plain(match.players)];
  const known = seats.findIndex(({ id }) => id === member.id);
  const seat = known < 0 ? seats.length : known;
  const teamSeat = teamSeatOf(match, member.team);
  if (seatOf(match, member.id) !== null || (room.teamCount > 0 && teamSeat < 0)) return;
  if (match.teammates.length > 0) {
    if (players.some((player) => player.seat === teamSeat)) match.teammates.push(takeSeat(match, member).seat);
    return;
  }
  const isFull = seat >= MAX_SEATS || players.length >= maxPlayers(game, match.settings);
  if (isFull || players.some((player) => player.seat === seat)) return;
  const player = playerOf(member, seat);
  if (!game.race?.join(match.round, player, contextOf(room, match, world))) return;
  match.players = [...players, takeSeat(match, member)].sort((a, b) => a.seat - b.seat);
  if (isHandicapped(player, game)) match.bent = true;
}

/** Goes on to the round's next stage, which has a clock of its own, or else to its reveal. */
export function finishStage(room: Room, match: Match, world: World): void {
  handInDrafts(room, match, match.until, world);
  if (gameOf(world.games, match.game).stages?.advance(match.round, contextOf(room, match, world))) {
    Object.assign(match, { until: null, lastCall: null, bots: plain(match.bots).map((bot) => ({ ...bot, at: null })) });
  } else finishRound(room, match, world);
}

export function finishRound(room: Room, match: Match, world: World): void {
  const game = gameOf(world.games, match.game);
  const context = contextOf(room, match, world);
  context.now = Math.min(context.now, match.until ?? Infinity);
  const {
    scores,
    review,
    revealMs,
    shares,
    mark: marked,
    rivalsOf,
    decides,
    endedOn,
  } = game.finish(plain(match.round), context);
  const mark = marked ? withoutAbsent(marked, room, match, game) : null;
  if (endedOn && endedOn !== compose(lastDrawn(room.drawn))) swapLastDraw(room.drawn, endedOn);
  const run = room.attempt && game.challenge?.runOf(review, 0, context.settings);
  if (run) room.attempt?.played.push({ run, mark });

  // Every seat is about to change, and a copy is cheaper to change than a draft.
  match.seats = structuredClone(plain(match.seats));
  // Whoever walked out took their loss then, whatever became of their seat.
  const hasLeft = (score: Score): boolean => walkedOut(match.seats[score.seat] as MatchSeat);
  const counted = scores.filter((score) => !hasLeft(score));
  for (const seat of match.seats) delete seat.lastPoints;
  const all = [...counted, ...impliedScores(match, counted)];
  for (const score of all) addScore(room, match, score, game.info);
  countWins(match, game, all, rivalsOf);
  countShares(match, shares);
  rankSeats(match);
  // Frozen, so that the draft does not search a long review for parts of itself.
  const result = Object.freeze({
    scores: scores.map((score): Score => (hasLeft(score) ? { seat: score.seat, outcome: 'lost', points: 0 } : score)),
    review,
  });
  match.result = result;
  match.played++;
  reportRound(room, match, result, mark, world);
  enter(match, 'reveal', Math.min(revealMs, MAX_REVEAL_MS), world);
  match.held = room.options.waitForHost;

  // A team's points are its members' again, and only one of the two has played.
  const points = plain(match.seats).map((seat) => (isListed(seat, match.teammates.length > 0) ? seat.points : 0));
  const last = match.played >= (roundsOf(game, match) ?? MAX_ROUNDS) || decides?.(points);
  if (last) closeBooks(room, match, world);
}

/** Ends a match early with the rounds that it has. A round in play counts for nobody. */
export function finishMatch(room: Room, match: Match, world: World): void {
  // An attempt that counted for nothing could be made again, by someone who has seen the deal.
  if (policyOf(room).isFixed && match.phase === 'playing') {
    finishRound(room, match, world);
    if (match.finished) return;
  }
  if (roundsOf(gameOf(world.games, match.game), plain(match)) !== null) match.bent = true;
  rankSeats(match);
  closeBooks(room, match, world);
  if (match.played === 0) room.match = null;
  else enter(match, 'over', null, world);
}

/** For a match whose game has thrown: it counts for nothing. This asks nothing of the game. */
export function voidMatch(room: Room): Answer {
  const { match } = room;
  if (!match) return OK;
  room.match = null;
  if (match.finished) return OK;
  room.voided = match.game;
  for (const member of room.members) {
    const counted = plain(match.seats).find((seat) => seat.id === member.id)?.tally;
    for (const key of ['won', 'lost', 'drawn'] as const) {
      // Someone who left and came back has begun a new tally.
      member.tally[key] = Math.max(0, member.tally[key] - (counted?.[key] ?? 0));
    }
    member.tally.rounds = member.tally.won + member.tally.lost + member.tally.drawn;
  }
  return OK;
}

export function resumeClock(match: Match, world: World): void {
  if (match.clock.pausedAt !== null) match.clock = { offset: world.now - match.clock.pausedAt, pausedAt: null };
}

/** A fixed deal was checked when it was made. */
function whyNotDealt(room: Room, game: Game, setup: Setup<object>): Refusal | null {
  return policyOf(room).isFixed ? null : lineUpOf(game).check(setup);
}

function isHandicapped({ handicap }: Player, { info }: Game): boolean {
  return info.handicap !== undefined && Boolean(handicap[info.handicap.key]);
}

function closeBooks(room: Room, match: Match, world: World): void {
  match.finished = true;
  match.onlookers = onlookersOf(room, match);
  resumeClock(match, world);
  match.awards = awardsOf(plain(match.seats), gameOf(world.games, match.game).info);
  if (room.night && match.played > 0) {
    match.ofNight = true;
    room.night.id ??= match.id;
    scoreNight(room.night, plain(match.seats));
    if (match.private) room.night.privateTo ??= match.hostId ?? '';
    if (room.group) room.night.inGroup = true;
    room.night.matches = [...(room.night.matches ?? []), match.id];
  }
  if (match.seats.some((seat) => seat.outcomes.length > 0))
    room.reports.push({ ...matchReport(room, match, world.now), ...latestOfNight(room) });
  // The report has them, and a class leaves many such rooms.
  if (room.attempt) room.attempt.played = [];
}

function enter(match: Match, phase: Phase, ms: number | null, world: World): void {
  match.phase = phase;
  match.since = matchTime(match.clock, world.now);
  match.until = ms === null ? null : match.since + Math.round(ms);
  match.held = false;
  match.lastCall = null;
  match.round = null;
  delete match.drafts;
  delete match.caughtUp;
  match.bots = [];
}
