// A room as it is stored. It holds secrets, so clients get only what view.ts builds from it.

import type { Best, BotLevel, Handicap, Outcome, Seat, Share, Tally, Wins } from '@parlor/shared/game';
import { DEFAULT_LANGUAGE, type Language } from '@parlor/shared/language';
import type { Role } from '@parlor/shared/protocol';
import type { AttemptReport, Chosen, RoomReport } from '@parlor/shared/report';
import type {
  Award,
  Knock,
  MatchClock,
  NightView,
  Person,
  Phase,
  RoomOptions,
  RoomView,
  RoundResult,
  SeatView,
  Spectator,
} from '@parlor/shared/room';
import type { Suggestion } from '@parlor/shared/suggestion';
import type { Player } from '../game/game.ts';
import type { DrawMemory } from '../game/word-draw.ts';

/** Whenever the shapes here or a game's stored round change, raise this and add a step to migrations.ts. */
export const ROOM_FORMAT = 3;

/** The connection that holds a seat. */
export interface Link {
  node: string;
  connection: string;
}

export const NOTHING_CHOSEN: Chosen = { name: null, look: null };

export interface Member extends Person {
  account: string | null;
  chosen: Chosen;
  /** Then only the host can change the name. */
  namedByHost: boolean;
  /** The guest whose seat this was, and the name that they chose, until the account plays from another device. */
  signedInFrom: { id: string; name: string | null } | null;
  playing: boolean;
  ready: boolean;
  /** The mean of their ratings when they last came in, for making even teams. */
  rating?: number;
  /** Server time. */
  joinedAt: number;
  handicap: Handicap;
  tally: Tally;
  link: Link | null;
  /** Server time. Null while linked, and for bots. */
  awaySince: number | null;
  /** The latest join, to tell it from one that arrives late. */
  tab: string | null;
  attempt: number;
  suggestions?: Suggestion[];
}

/** What the room remembers of someone who has left. */
export interface Leaver {
  /** What they may come back as without asking. Null for someone who was removed. */
  role: Role | null;
  /** If the host gave it. */
  name?: string;
  handicap?: Handicap;
}

export type Receipt = [commandId: string, reply?: unknown];

/** A ring, so that a new receipt changes one slot instead of shifting them all. */
interface Receipts {
  count: number;
  slots: Receipt[];
}

export interface MatchSeat extends SeatView {
  /** The member's, for the report: they may have left by then. */
  chosen: Chosen;
  /** A bot that the game asked for. It is no member of the room. */
  extra: boolean;
  tiebreak: number;
  /** Rounds in the tally that were lost by walking out or abandoning, if any. */
  forfeits?: number;
  /** Left with nothing undone, and no round has been dealt since. Their score and their place stand. */
  excused?: true;
  worstRank: number;
  outcomes: Outcome[];
  bests: Record<string, Best>;
  wins?: Wins;
  share?: Share;
}

export interface BotTurn {
  seat: Seat;
  level: BotLevel;
  /** When it will move; null while it has nothing to do. */
  at: number | null;
}

/** Times are match time, but for `startedAt`. */
export interface Match {
  id: string;
  game: string;
  settings: object;
  language: Language;
  startedAt: number;
  /** When it began. The match stays theirs, whoever runs the room later. */
  hostId?: string;
  /** The room was private at some time during it. */
  private?: true;
  seats: MatchSeat[];
  /** Rounds finished. */
  played: number;
  phase: Phase;
  since: number;
  until: number | null;
  held: boolean;
  lastCall: number | null;
  addedSeconds: number;
  clock: MatchClock;
  players: Player[];
  /** The seats of the members who play the latest round from their teams' seats. */
  teammates: Seat[];
  /** The game's own state, while `playing`. */
  round: unknown;
  /** Each member's unsent move, if any has one. */
  drafts?: Record<string, unknown>;
  bots: BotTurn[];
  result: RoundResult | null;
  finished: boolean;
  /** It was scored as a game of a night, which the room may since have dropped. */
  ofNight?: true;
  awards: Award[];
  /** As many as it had at its latest deal, so that a newcomer does not cut it short. */
  leastRounds?: number;
  /** Once it is finished: those who were there without a seat. */
  onlookers?: string[];
  /** By node: it has stored every move that reached it before this server time. */
  caughtUp?: Record<string, number>;
  /** The host shortened, extended or otherwise tilted the match, so it moves no rating. */
  bent: boolean;
  /** Out of sight while the room is in the lobby, and kept for the finale of a night that ends early. */
  shelved: boolean;
}

export interface Night extends NightView {
  /** That of its first match. */
  id?: string;
  /** The host of its first private game, who alone is sent the whole table. */
  privateTo?: string;
  /** A game of it was a circle's, and so on no public page. */
  inGroup?: true;
  /** The ids of players whom the host has removed. */
  removed?: string[];
  /** The ids of those played. */
  matches?: string[];
}

export interface RoomList {
  owner: string;
  words: string[];
  /** By place in `words`, with '' for none. Empty if no word has one. */
  clues?: string[];
  notes?: string[];
  reversed?: boolean;
  listId?: string | null;
}

/** One person's try at a challenge. */
export interface RoomAttempt extends AttemptReport {
  /** By round, in the game's own terms. */
  deals: unknown[];
  /** Not the room's own, which its host could ask about. */
  list: RoomList;
  /** Who may come in, if no longer `player`: the account to which they have signed in. */
  holder?: string;
  /** Homework waits for its pupil until then, however long they are away. */
  waitsUntil?: number;
  /** The one that their class has for them. */
  name?: string;
}

export interface RoomGroup {
  id: string;
  /** Only a class has them. */
  teachers?: string[];
}

export interface Room {
  format: number;
  code: string;
  createdAt: number;
  /** No input is timed before this, so that time in a room never runs backwards. */
  changedAt: number;
  /** Whether anyone has ever taken a seat. */
  used: boolean;
  hostId: string | null;
  standInId: string | null;
  members: Member[];
  teamCount: number;
  pairing: RoomView['pairing'];
  startsAt: number | null;
  /** By member. Apart from `members`, so that a move leaves that list, and the view of it, untouched. */
  receipts: Record<string, Receipts>;
  options: RoomOptions;
  /** By an administrator, who is about to remove it. */
  closed: boolean;
  banned: Knock[];
  admitted: string[];
  knocks: (Knock & { at: number; turnedAway?: true })[];
  spectators: Record<string, Spectator>;
  /** By id, the earliest first. */
  leavers: Record<string, Leaver>;
  /** Format 1 listed no spectators, so such a room takes the word of one who says that they are back. */
  spectatorsUnlisted: boolean;
  game: string;
  /** By game, so that the host can go back to one and find it as they left it. */
  settings: Record<string, object>;
  memory: Record<string, unknown>;
  /** By game: how many of its migrations all that is stored of it has been through. None if it is missing. */
  gameMigrations?: Record<string, number>;
  drawn: DrawMemory;
  /** Stored beside the log, which it would swamp. */
  list: RoomList | null;
  attempt?: RoomAttempt;
  group?: RoomGroup;
  night: Night | null;
  match: Match | null;
  voided: string | null;
  /** Rounds begun, abandoned ones included. Commands name the round that they are meant for. */
  round: number;
  /** Kept until the players' records have them. */
  reports: RoomReport[];
  /** The latest that it has given a report. */
  revision?: number;
  /** How often it has forgotten something that was deleted. Its log then begins anew. */
  erasures?: number;
}

export function newRoom(code: string, game: string, now: number): Room {
  return {
    format: ROOM_FORMAT,
    code,
    createdAt: now,
    changedAt: now,
    used: false,
    hostId: null,
    standInId: null,
    members: [],
    teamCount: 0,
    pairing: null,
    startsAt: null,
    receipts: {},
    options: {
      locked: false,
      approval: false,
      filter: true,
      reactions: true,
      hideCode: false,
      waitForHost: false,
      private: false,
      listed: false,
      generatedNames: false,
      language: DEFAULT_LANGUAGE,
    },
    closed: false,
    banned: [],
    admitted: [],
    knocks: [],
    spectators: {},
    leavers: {},
    spectatorsUnlisted: false,
    game,
    settings: {},
    memory: {},
    drawn: { used: '', earlier: '' },
    list: null,
    night: null,
    match: null,
    voided: null,
    round: 0,
    reports: [],
  };
}

/** Add to it with `Object.assign`: Node 20 gives each `{ ...person, more }` a hidden class of its own, which is slow to read. */
export function personOf({ id, name, look, bot, registered, team, isTeam }: Person): Person {
  return { id, name, look, bot, registered, ...(team !== undefined && { team }), ...(isTeam && { isTeam }) };
}

/** Whether they left a part of the match unplayed. */
export function walkedOut({ left, excused }: MatchSeat): boolean {
  return left && !excused;
}

export function shownMatch({ match }: Room): Match | null {
  return match?.shelved ? null : match;
}

export function runningMatch(room: Room): Match | null {
  return room.match && !room.match.finished ? room.match : null;
}
