// A room as clients see it. The server builds these in server/src/room/views/view.ts, and sends nothing else.

import type { Best, BotLevel, GameTypes, Handicap, Score, Seat, Tally } from './game.ts';
import type { Language } from './language.ts';
import type { Suggestion } from './suggestion.ts';

export const MAX_PLAYERS = 100;
export const MAX_SPECTATORS = 1000;
export const MAX_TVS = 20;
export const MAX_NIGHT_GAMES = 12;
/** A player may pick any look from 0 to this. */
export const MAX_LOOK = 99;

export interface Person {
  /** Public: also names the profile page. It tells nothing of the token. */
  id: string;
  name: string;
  /** A small number, unique in the room, from which the page picks a colour and a shape. */
  look: number;
  bot: BotLevel | null;
  /** Signed in to the account of this name. */
  registered: boolean;
  /** An index into the room's `teams`. */
  team?: number;
  /** Not a person but the team itself, or a bot that plays against teams. */
  isTeam?: true;
}

export interface TeamView {
  name: string;
  colour: string;
  shape: string;
  /** Their ids. */
  members: string[];
}

export interface MemberView extends Person {
  /** False for a member who has chosen to watch. */
  playing: boolean;
  away: boolean;
  /** Has answered the latest ready check. */
  ready: boolean;
  handicap: Handicap;
  /** Rounds in this room. */
  tally: Tally;
}

export interface SeatView extends Person {
  /** Walked out or was removed. A bot may be finishing their round. */
  left: boolean;
  /** Removed by the host: the seat has no name and no points, and the page shows it nowhere. */
  removed?: true;
  /** In a private room: this reader is not told how the seat did, and its figures are blank. */
  hidden?: true;
  /** Signed in once the match was under way, so it does not move their rating. */
  unrated?: true;
  handicap: Handicap;
  /** Over the match's finished rounds. */
  points: number;
  /** For a team: what the latest round added. */
  lastPoints?: number;
  tally: Tally;
  /** 1 is first; ties share a rank. */
  rank: number;
}

export interface RoomOptions {
  /** No newcomers. */
  locked: boolean;
  /** Newcomers wait for the host. Removing someone turns this on, and so does the start of a private match. */
  approval: boolean;
  /** Refuse rude names and set words. */
  filter: boolean;
  reactions: boolean;
  /** Keep the code and address off the TV, for streaming. */
  hideCode: boolean;
  /** Shown on the home page, for anyone to join. */
  listed: boolean;
  /** A reveal stays until whoever is in charge goes on. */
  waitForHost: boolean;
  /** Matches count on no record, and all but the host learn only their own result and the leaders. */
  private: boolean;
  /** Everyone but the host goes by a name that the room makes up. */
  generatedNames: boolean;
  /** Of the words in the next match, and of the TV. */
  language: Language;
}

/**
 * Every time inside a match, the games' own included, is match time: the server's time less `offset`.
 * It stands still at `pausedAt`, so that a pause moves no deadline.
 */
export interface MatchClock {
  offset: number;
  pausedAt: number | null;
}

export function matchTime(clock: MatchClock, serverNow: number): number {
  return clock.pausedAt ?? serverNow - clock.offset;
}

/** `countdown → playing → reveal`, then `playing` again or `over`. */
export type Phase = 'countdown' | 'playing' | 'reveal' | 'over';

export interface RoundResult<Review = unknown> {
  scores: Score[];
  review: Review;
  /** Rises whenever the host strikes something from the review. */
  revision?: number;
}

export interface Award {
  /** A key of the game's `bests`, or `comeback`, whose value is the places climbed. */
  key: string;
  seat: Seat;
  best: Best;
}

export interface MatchView<T extends GameTypes = GameTypes> {
  id: string;
  game: string;
  settings: T['settings'];
  /** The room's when the match began. */
  language: Language;
  seats: SeatView[];
  /** Counts every round dealt in the room. Moves name it. */
  round: number;
  /** The round's number in this match, from 1. */
  number: number;
  /** At most this many rounds; null when the host ends the match. */
  rounds: number | null;
  phase: Phase;
  /** When the phase began and will end. `until` is null without a clock, or while nobody is here to play on. */
  since: number;
  until: number | null;
  /** Waits for `skip`: a reveal once it has played out, and a countdown as a how-to and a ready check. */
  held: boolean;
  /** When the round ends, if the only players who have not finished it are still away. */
  lastCall: number | null;
  /** All that `addTime` has added. */
  addedSeconds: number;
  clock: MatchClock;
  /** The seats dealt into this round. */
  players: Seat[];
  /** Where teammates take turns: the seats of those who make their teams' next moves. */
  movers: Seat[];
  /** Only while `playing` and not paused. */
  view: T['view'] | null;
  /** The latest round's, during `reveal` and `over`. Null for someone who came after a match that can be a challenge. */
  result: RoundResult<T['review']> | null;
  /** No round follows, and ranks and awards are final. True from the last reveal on. */
  finished: boolean;
  awards: Award[];
  /** Everyone plays for one score. */
  cooperative: boolean;
  rated: boolean;
}

export interface GameChoice {
  game: string;
  settings: object;
}

/** What each place in a game is worth in a night. Any other place, and any without a point, is worth the last. */
export const PLACE_POINTS: readonly number[] = [10, 7, 5, 3, 2, 1];

export interface NightStanding extends Person {
  points: number;
  /** From the latest game. */
  gained: number;
  rank: number;
  /** No longer in the room, or a team with nobody in it. */
  left?: true;
}

export interface NightView {
  /** The id of its page, if it has one. */
  page?: string;
  games: GameChoice[];
  /** Games finished. The night is over when that is all of them. */
  played: number;
  /** Best first. */
  standings: NightStanding[];
  /** For each finished game, the points that each person gained, by id. A night from format 1 lacks its first games. */
  history: Record<string, number>[];
  /** In a private room: how many are left out of `standings`. */
  hidden?: number;
}

export interface RoomView {
  code: string;
  hostId: string | null;
  /** Runs the games while the host is away. */
  standInId: string | null;
  members: MemberView[];
  /** Empty without teams. */
  teams: TeamView[];
  /** What `start` would play. */
  next: GameChoice;
  options: RoomOptions;
  /** Entries in the host's word list. */
  listSize: number;
  night: NightView | null;
  /** In a room made for two strangers: whether the second has come. */
  pairing: 'waiting' | 'paired' | null;
  /** When a public room starts its next match by itself, in server time. */
  startsAt: number | null;
  /** Null in the lobby. */
  match: MatchView | null;
  /** The game whose match a fault on the server has just called off, until the next one starts. */
  voided: string | null;
  /** The room is one person's attempt at this. */
  challenge?: string;
  /** The room is a class's lesson, or a circle's. */
  group?: 'class' | 'circle';
}

export interface Knock {
  id: string;
  /** Empty for a TV. */
  name: string;
  tv?: true;
}

/** Someone without a seat who has been let in, whether or not they are still here. */
export interface Spectator {
  /** Empty for a TV, unless the host names it. */
  name: string;
  tv: boolean;
  namedByHost?: true;
}

/** What one member sees besides the room. */
export interface YouView<T extends GameTypes = GameTypes> {
  /** Those still to be used, if any: one's own, and for the host also everyone else's. */
  suggestions?: (Suggestion & { by: string })[];
  id: string;
  /** Null unless dealt into the current or latest round. The team's, where a team shares a seat. */
  seat: Seat | null;
  own: T['own'] | null;
  /** Newcomers waiting for approval. Only the host sees any of these three. */
  knocks: Knock[];
  banned: Knock[];
  /** By id, the earliest first. */
  spectators: Record<string, Spectator>;
}

/** Spectators who are not members. TVs are not counted. */
export interface Audience {
  count: number;
  /** The first few. */
  names: string[];
}
