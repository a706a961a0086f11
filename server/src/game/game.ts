// What a game must provide, and the capabilities that it may take on, each as a whole. The room runs everything that
// games have in common: the countdown, the round's clock, pauses, the sequence of rounds, bots' timing, ranks and awards.
//
// Rules are pure. `play`, which a server runs most, gets the stored round and returns the next. The rarer changes
// (those of `deal` and of the capabilities) are made in place, on a draft.
// Rounds, memory, views and reviews are plain JSON: no undefined, Map, Set or Infinity.

import type { Answer, Refusal } from '@parlor/shared/answer';
import type { MarkedRound } from '@parlor/shared/class-report';
import type { BotLevel, GameInfo, GameTypes, Handicap, Highlight, Score, Seat, Share } from '@parlor/shared/game';
import { MAX_PLAYERS } from '@parlor/shared/room';
import type { ListEntry } from '@parlor/shared/word-list';
import type { ZodType } from 'zod';
import type { Lexicon } from '../words/lexicon.ts';
import type { GameAction } from './actions.ts';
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

export interface Suggested {
  /** What guests have put forward in the lobby and no round has used, for a game with `suggestions`. */
  suggestions?: readonly string[];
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
  /** Run before the server listens, for work that would otherwise make the first move a slow one. */
  warmUp?(lexicon: Lexicon): void;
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

/** Who may play, and on whose side. Spread `ANY_LINE_UP` for the usual. */
export interface LineUp<Settings> {
  /** Why a match cannot start like this, if it cannot. */
  check(setup: Setup<Settings>): Refusal | null;
  /** With more, a match does not start and latecomers wait. */
  maxPlayers(settings: Settings): number;
  /** Bots to add so that this many players can play a round. */
  extraBots(settings: Settings, players: number): number;
  /** Whether everyone plays for one score, which makes the match unrated. */
  isCooperative(settings: Settings): boolean;
}

export const ANY_LINE_UP: LineUp<object> = {
  check: () => null,
  maxPlayers: () => MAX_PLAYERS,
  extraBots: () => 0,
  isCooperative: () => false,
};

/** In a room with teams, each team is one player. Otherwise everyone plays, and a team gets its members' average. */
export interface SharedSeats<Round> {
  /** So far in this round: the members then move in rotation. With null, any of them may move. */
  turnsTaken(round: Round, seat: Seat): number | null;
}

/** Everyone plays at once. Others' moves are only progress, which a busy server shows a little late. */
export interface Race<Round, Settings> {
  isOn(round: Round): boolean;
  /** Deals in a player who was away at the deal. False, with nothing changed, where that cannot be done. */
  join(round: Round, player: Player, context: Context<Settings>): boolean;
}

/** Each seat's own way through a round. Without it, a round takes no notice of who has left. */
export interface SeatProgress<Round, Settings> {
  /** Whether it has nothing more to do. Its score then stands if it leaves. */
  isFinished(round: Round, seat: Seat): boolean;
  /** It is removed, or walks out before it has finished, and loses. Answer `bot` to have one finish the round for it. */
  leave(round: Round, seat: Seat, context: Context<Settings>): 'bot' | 'out';
}

/** Playing the host's words, unrated. The game's settings have a `source`, which is then `list`. */
export interface WordList<T extends GameTypes> {
  /** Why an entry is never drawn with these settings, if it is not. */
  whyUnfit(entry: string, setup: Setup<T['settings']>): Refusal | null;
  /** `Finish.mark` for a round that was stored without one. */
  markOf(review: T['review'], settings: T['settings']): MarkedRound | null;
}

/** From one format of what a room stores of the game to the next. Reviews are never migrated: add only optional fields. */
export interface GameMigration {
  settings?(old: never): object;
  round?(old: never): unknown;
  memory?(old: never): unknown;
}

export interface Game<T extends GameTypes = GameTypes, Round = unknown, Memory = unknown> {
  info: GameInfo<T['settings']>;
  /** Checks complete settings. Its messages are shown to the host. */
  settings: ZodType<T['settings']>;
  /** Checks only a move's shape and size; `play` gives the reasons that players need. */
  move: ZodType<T['move']>;
  /** At most this many; null goes on until the host ends the match. `people` counts all who have had a seat in it. */
  rounds(settings: T['settings'], people: number): number | null;
  /** Players may come and go between rounds, so seats need not be consecutive. `drawn` is for `drawWord`. */
  deal(context: Context<T['settings']> & Suggested, memory: Memory, drawn: DrawMemory): Round;
  /** The round's clock, or null. Asked again after each change until it starts, so it can wait for a word to be set. */
  roundMs(round: Round, context: Context<T['settings']>): number | null;
  /**
   * Never changes `round`. Copies only the path to what the move changes: the log and the patches skip every part that
   * keeps its identity.
   */
  play(round: Round, seat: Seat, move: T['move'], context: Context<T['settings']>): MoveAnswer<Round, T['reply']>;
  isOver(round: Round): boolean;
  view(round: Round): T['view'];
  own(round: Round, seat: Seat): T['own'];
  /** Scores every player. The clock or the host may end a round at any point, whether or not `isOver`. */
  finish(round: Round, context: Context<T['settings']>): Finish<T['review']>;
  bot: Bot<T>;

  /** What the game remembers in a new room. `deal` may change it, and it lasts from match to match. */
  memory?: Memory;
  lineUp?: LineUp<T['settings']>;
  sharedSeats?: SharedSeats<Round>;
  race?: Race<Round, T['settings']>;
  progress?: SeatProgress<Round, T['settings']>;
  turns?: TurnClock<Round, T['settings']>;
  stages?: Stages<Round, T['settings']>;
  wordList?: WordList<T>;
  /** Guests can put texts forward in the lobby, with `SuggestionBox`. The room forgets those that a deal has used. */
  suggestions?: { usedIn(round: Round): string[] };
  /** By the `type` of the command. */
  actions?: Record<string, GameAction<Round, T['review']>>;
  /** Without it, everyone in a private room is sent the whole view and review. */
  privacy?: Privacy<T, Round>;
  challenge?: ChallengeRules<T, Round>;
  /** The best of a round, for the night's page. Asked of the stored review, so what the host has struck can be left out. */
  highlights?(review: T['review']): Highlight[];
  /** What a seat did in a round, and nothing of any other's, for its player's download. Without it they get their score. */
  partOf?(review: T['review'], seat: Seat): object;
  /** The first leads from the game's format 1 to its format 2. */
  migrations?: readonly GameMigration[];
  command?: AddCommand;
}

/** As `parlor-build` exports it. */
export interface AddedGame extends Game {
  built?: { api: number; pageDir: string };
}

/** Raise this when a game that was built for an earlier Parlor would no longer work. */
export const GAME_API = 1;

export function lineUpOf(game: Game): LineUp<object> {
  return game.lineUp ?? ANY_LINE_UP;
}

export function roundsOf(
  game: Game,
  match: { settings: object; seats: readonly { bot: unknown; isTeam?: boolean }[]; leastRounds?: number },
): number | null {
  const rounds = game.rounds(match.settings, match.seats.filter(({ bot, isTeam }) => !bot && !isTeam).length);
  return rounds === null ? null : Math.max(rounds, match.leastRounds ?? 0);
}

export function usesList(game: Game, settings: object): boolean {
  return game.wordList !== undefined && 'source' in settings && settings.source === 'list';
}

/** The round after a move and what the mover is told, or why the move is refused. */
export type MoveAnswer<Round, Reply> = Answer<{ round: Round; reply: Reply }>;

export interface Finish<Review> {
  scores: Score[];
  review: Review;
  /** What it means for the host's report, if it asked for a word. Wrong answers are as typed, whatever the filter. */
  mark?: MarkedRound | null;
  /** For the players' records: see `GameInfo.shareLabel`. */
  shares?: Map<Seat, Share>;
  /** How long the results take to unfold; at most `MAX_REVEAL_MS`. */
  revealMs: number;
  /** Whom a seat played against, or null for everyone outside its team. */
  rivalsOf?(seat: Seat): Seat[] | null;
  /** Whether the remaining rounds are not needed, given the points by seat with this round's. */
  decides?(points: readonly number[]): boolean;
  /** The room remembers this word in place of the one drawn, if the round ended on another. */
  endedOn?: string | null;
}

export const MAX_REVEAL_MS = 80_000;
