// Everything that a room needs from outside arrives here, which keeps the rest of this folder pure.

import type { Answer } from '@parlor/shared/answer';
import type { Language } from '@parlor/shared/language';
import { matchTime } from '@parlor/shared/room';
import { create, current, isDraft } from 'mutative';
import type { Context, Game } from '../game/game.ts';
import type { Random } from '../game/random.ts';
import type { Lexicon } from '../words/lexicon.ts';
import type { Match, Room } from './state.ts';
import { playedList } from './word-list.ts';

export interface World {
  /** Server time. */
  now: number;
  /** The node that took the input, and when. That is before `now` if another has since stored something later. */
  arrival?: { node: string; at: number };
  random: Random;
  /** Holds those of the room's language and of its match's. */
  lexicons: { get(language: Language): Lexicon };
  games: readonly Game[];
  /** The operator has made every room private. */
  privateRooms?: boolean;
  /** The operator lets no room be listed. */
  listingOff?: boolean;
}

/** The next room, and the answer for whoever asked. The room before is never touched. */
export interface Reduced<T extends object = object> {
  room: Room;
  answer: Answer<T>;
}

/** Anything but a move is simplest to write as changes to a draft, which is thrown away if `change` refuses. */
export function withDraft<T extends object>(room: Room, change: (draft: Room) => Answer<T>): Reduced<T> {
  const [draft, finish] = create(room as object);
  const answer = change(draft as Room);
  return { room: answer.ok ? (finish() as Room) : room, answer };
}

/** A draft's present value. Searching that is far cheaper than searching the draft, which wraps all that it touches. */
export function plain<T>(value: T): T {
  return isDraft(value) ? (current(value as object) as T) : value;
}

export function gameOf(games: readonly Game[], id: string): Game {
  const game = games.find((each) => each.info.id === id);
  if (!game) throw new Error(`A stored room plays "${id}", which this server does not have.`);
  return game;
}

export function contextOf(room: Room, match: Match, world: World): Context<object> {
  return {
    settings: plain(match.settings),
    players: plain(match.players),
    lexicon: world.lexicons.get(match.language),
    ...playedList(plain(room.attempt?.list ?? room.list)),
    filter: room.options.filter,
    now: matchTime(match.clock, world.now),
    startedAt: match.since,
    number: match.played + 1,
    random: world.random,
  };
}
