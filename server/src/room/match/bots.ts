// A bot is handed the views of its seat and nothing else, and its moves pass the same rules as anyone's.

import { copyWith } from '@parlor/shared/copy';
import type { GameTypes } from '@parlor/shared/game';
import { matchTime } from '@parlor/shared/room';
import type { Game, Sight } from '../../game/game.ts';
import type { BotTurn, Match, Room } from '../state.ts';
import { contextOf, gameOf, type World } from '../world.ts';

/** Keeps a bot that only ever passes from spinning. */
const MIN_PAUSE_MS = 100;
/** The longest pause while the people can only watch. */
export const HURRIED_MS = 600;

/** Idle bots that now have something to do, and those that should hurry, by their index; null if there are none. */
export function botsToWake(match: Match, world: World): Map<number, BotTurn> | null {
  if (match.bots.length === 0) return null;
  const game = gameOf(world.games, match.game);
  const now = matchTime(match.clock, world.now);
  const latest = arePeopleFinished(match, game) ? now + HURRIED_MS : Infinity;
  if (match.bots.every((bot) => bot.at !== null && bot.at <= latest)) return null;
  const view = game.view(match.round);
  const woken = new Map<number, BotTurn>();
  for (const [index, bot] of match.bots.entries()) {
    if (bot.at !== null) {
      if (bot.at > latest) woken.set(index, { ...bot, at: latest });
      continue;
    }
    const pause = game.bot.pause(sightOf(match, bot, game, view, world));
    if (pause === null) continue;
    woken.set(index, { ...bot, at: Math.min(latest, now + Math.max(MIN_PAUSE_MS, Math.round(pause))) });
  }
  return woken.size > 0 ? woken : null;
}

/** Never where only bots were dealt in: their game is the show. */
function arePeopleFinished({ players, seats, round }: Match, game: Game): boolean {
  return (
    players.some(({ bot }) => !bot) &&
    players.every(({ seat, bot }) => bot || seats[seat]?.left || game.progress?.isFinished(round, seat))
  );
}

/** In server time. */
export function nextBotTime({ match }: Room): number | null {
  const at = match && firstBot(match)?.at;
  return typeof at === 'number' && match ? at + match.clock.offset : null;
}

/** Moves one bot at most, so that a room full of them never holds the event loop. */
export function moveDueBot(room: Room, world: World): Room {
  const { match } = room;
  const bot = match && firstBot(match);
  if (!match || !bot || bot.at === null || bot.at > matchTime(match.clock, world.now)) return room;

  const game = gameOf(world.games, match.game);
  const move = game.bot.move(sightOf(match, bot, game, game.view(match.round), world));
  const played = move === null ? null : game.play(match.round, bot.seat, move, contextOf(room, match, world));
  const bots = match.bots.map((each) => (each === bot ? { ...bot, at: null } : each));
  return copyWith(room, { match: copyWith(match, { bots, round: played?.ok ? played.round : match.round }) });
}

function firstBot(match: Match): BotTurn | null {
  if (match.clock.pausedAt !== null) return null;
  let first: BotTurn | null = null;
  let limit = match.until ?? Infinity;
  for (const bot of match.bots) {
    if (bot.at === null || bot.at >= limit) continue;
    first = bot;
    limit = bot.at;
  }
  return first;
}

function sightOf(match: Match, { seat, level }: BotTurn, game: Game, view: unknown, world: World): Sight<GameTypes> {
  return {
    settings: match.settings,
    seat,
    level,
    view,
    own: game.own(match.round, seat),
    now: matchTime(match.clock, world.now),
    until: match.until,
    lexicon: world.lexicons.get(match.language),
    random: world.random,
  };
}
