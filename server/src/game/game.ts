// What a game must provide. The room runs everything that games have in common: the countdown, the round's clock,
// pauses, the sequence of rounds, bots' timing, ranks and awards.
//
// Rules are pure. `play`, which a server runs most, gets the stored round and returns the next. The rarer changes
// (`deal`, `join`, `leave`, `strike`, `vote`, `remember`, and those of `turns` and `stages`) are made in place, on a draft.
// Rounds, memory, views and reviews are plain JSON: no undefined, Map, Set or Infinity.

import type { Answer, Refusal } from '@parlor/shared/answer';
import type { MarkedRound } from '@parlor/shared/class-report';
import type { BotLevel, GameInfo, GameTypes, Handicap, Score, Seat, Share, Written } from '@parlor/shared/game';
import type { ListEntry } from '@parlor/shared/word-list';
import type { ZodType } from 'zod';
import type { Lexicon } from '../words/lexicon.ts';
import type { ChallengeRules } from './challenge.ts';
import type { AddCommand } from './command.ts';
import type { Privacy } from './privacy.ts';
import type { Random } from './random.ts';
import type { DrawMemory } from './word-draw.ts';

export interface Player {
  seat: Seat;
  bot: boolean;
  handicap: Handicap;
  /** Only in a room with teams. */
  team?: number;
}

/** What is known before a round is dealt. */
export interface Setup<Settings> {
  settings: Settings;
  players: readonly Player[];
  lexicon: Lexicon;
  /** The host's word list, each word in its one plain form; empty when there is none. A word may be there twice. */
  list: readonly string[];
  /** The clue of `list[i]` is `clues[i]`: empty or missing if it has none. As secret as the words. */
  clues: readonly string[];
  /** The same as they are written, for `questionOf`. */
  entries?: readonly ListEntry[];
  /** Whether the room refuses rude words from players. */
  filter: boolean;
}

export interface Context<Settings> extends Setup<Settings> {
  /** Match time, which stands still during a pause. */
  now: number;
  /** When the round was dealt. */
  startedAt: number;
  /** The round's number in the match, from 1. */
  number: number;
  random: Random;
}

/** All that a bot is told: what a person in its seat would see, and a dictionary. */
export interface Sight<T extends GameTypes> {
  settings: T['settings'];
  seat: Seat;
  level: BotLevel;
  view: T['view'];
  own: T['own'];
  now: number;
  /** When the round's clock runs out, if it has one. */
  until: number | null;
  lexicon: Lexicon;
  random: Random;
}

export interface Bot<T extends GameTypes> {
  /** Milliseconds until it moves, or null with nothing to do. Asked after every change while idle: keep it cheap. */
  pause(sight: Sight<T>): number | null;
  /** Asked when the pause is over. Null passes, as when the turn has moved on meanwhile. */
  move(sight: Sight<T>): T['move'] | null;
}

/** Clocks inside a round. */
export interface TurnClock<Round, Settings> {
  /** The earliest, if any is running. */
  deadline(round: Round): number | null;
  /** Moves play on wherever `context.now` has reached a deadline. */
  expire(round: Round, context: Context<Settings>): void;
  extend(round: Round, ms: number): void;
}

/** A round in parts, such as writing and then choosing. `roundMs`, `isFinished` and `isOver` speak of the part in play. */
export interface Stages<Round, Settings> {
  /** From 0. */
  current(round: Round): number;
  /** Begins the next stage. False, with nothing changed, after the last. */
  advance(round: Round, context: Context<Settings>): boolean;
  /** A player leaves. True if they have done enough for their score to stand: no stage may then wait for them. */
  excuse?(round: Round, seat: Seat): boolean;
}

export interface Game<T extends GameTypes = GameTypes, Round = unknown, Memory = unknown> {
  info: GameInfo<T['settings']>;
  /** Checks complete settings. Its messages are shown to the host. */
  settings: ZodType<T['settings']>;
  /** Checks only a move's shape and size; `play` gives the reasons that players need. */
  move: ZodType<T['move']>;
  /** What the game remembers in a new room. `deal` may change it, and it lasts from match to match. */
  memory: Memory;

  /** Why a match cannot start like this, if it cannot. */
  check?(setup: Setup<T['settings']>): Refusal | null;
  /** With more, a match does not start and latecomers wait. */
  maxPlayers?(settings: T['settings']): number;
  /** Bots to add so that this many players can play a round. */
  extraBots?(settings: T['settings'], players: number): number;
  /** Whether everyone plays for one score, which makes the match unrated. */
  isCooperative?(settings: T['settings']): boolean;
  /** In a room with teams, each team is one player. Otherwise everyone plays, and a team gets its members' average. */
  teamsShareSeats?: boolean;
  /** With this, the members of a shared seat move in rotation. Without it, any of them may move. */
  turnsTaken?(round: Round, seat: Seat): number;
  /** Whether the match draws on the host's list, which makes it unrated. */
  usesList?(settings: T['settings']): boolean;
  /** Why an entry of the host's list is never drawn with these settings, if it is not. */
  whyUnfit?(entry: string, setup: Setup<T['settings']>): Refusal | null;
  /** At most this many; null goes on until the host ends the match. */
  rounds(settings: T['settings']): number | null;
  /** Whether the remaining rounds are not needed, given the points so far by seat. */
  decided?(points: readonly number[], context: Context<T['settings']>): boolean;

  /** Players may come and go between rounds, so seats need not be consecutive. `drawn` is for `drawWord`. */
  deal(memory: Memory, context: Context<T['settings']>, drawn: DrawMemory): Round;
  /** The round's clock, or null. Asked again after each change until it starts, so it can wait for a word to be set. */
  roundMs(round: Round, context: Context<T['settings']>): number | null;
  turns?: TurnClock<Round, T['settings']>;
  stages?: Stages<Round, T['settings']>;
  /**
   * Never changes `round`. Copies only the path to what the move changes: the log and the patches skip every part that
   * keeps its identity.
   */
  play(round: Round, seat: Seat, move: T['move'], context: Context<T['settings']>): MoveAnswer<Round, T['reply']>;
  /** The host takes something that a player wrote off every screen. The game's view numbers the items. */
  strike?(round: Round, item: number): Answer;
  /** The review's own objects that hold what players wrote. A late `strike` sets the `text` of one to null. */
  answersIn?(review: T['review']): Written[];
  /** Someone without a seat picks a favourite. It may arrive twice, so it replaces that voter's last. */
  vote?(round: Round, voter: string, item: number): Answer;
  /** Whether everyone is playing at once. Others' moves are then only progress, and may be shown up to 250 ms late. */
  isRace(round: Round): boolean;
  /** Deals a player who was away into the round in play. False, with nothing changed, where that cannot be done. */
  join?(round: Round, player: Player, context: Context<T['settings']>): boolean;
  /**
   * A player is removed, or walks out before they have finished, and their points go with them. Answer `bot` to have
   * one finish the round in their seat.
   */
  leave(round: Round, seat: Seat, context: Context<T['settings']>): 'bot' | 'out';
  /** Whether a seat that was dealt in has nothing more to do in this round. Its score then stands if it leaves. */
  isFinished?(round: Round, seat: Seat): boolean;
  isOver(round: Round): boolean;

  view(round: Round): T['view'];
  own(round: Round, seat: Seat): T['own'];
  /** Without it, everyone in a private room is sent the whole view and review. */
  privacy?: Privacy<T, Round>;
  /** Scores every player. The clock or the host may end a round at any point, whether or not `isOver`. */
  finish(round: Round, context: Context<T['settings']>): Finish<T['review']>;
  /** In place of `MAX_REVEAL_MS`, where the reveal is the heart of the game. */
  maxRevealMs?: number;
  /** Lets a finished round leave its mark on the words that the room has had. */
  remember?(drawn: DrawMemory, review: T['review']): void;
  /** Whom a seat played against in a finished round, or null for everyone outside its team. */
  rivals?(round: Round, seat: Seat): Seat[] | null;
  /** `Finish.mark` for a round that was stored without one, before format 3. */
  mark?(review: T['review'], settings: T['settings']): MarkedRound | null;
  bot: Bot<T>;
  challenge?: ChallengeRules<T, Round>;
  /** Run before the server listens, for work that would otherwise make the first move a slow one. */
  warmUp?(lexicon: Lexicon): void;
  command?: AddCommand;
  /** `parlor-build` adds this. */
  built?: { api: number; pageDir: string };
}

/** Raise this when a game that was built for an earlier Parlor would no longer work. */
export const GAME_API = 1;

/** The round after a move and what the mover is told, or why the move is refused. */
export type MoveAnswer<Round, Reply> = Answer<{ round: Round; reply: Reply }>;

export interface Finish<Review> {
  scores: Score[];
  review: Review;
  /** What it means for the host's report, if it asked for a word. Wrong answers are as typed, whatever the filter. */
  mark?: MarkedRound | null;
  /** For the players' records: see `GameInfo.shareLabel`. */
  shares?: Map<Seat, Share>;
  /** How long the results take to unfold; at most the game's `maxRevealMs`, or else `MAX_REVEAL_MS`. */
  revealMs: number;
}

export const MAX_REVEAL_MS = 15_000;
