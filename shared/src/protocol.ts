// The socket.io events, typed for both sides. docs/protocol.md explains them.

import type { Answer, Refusal } from './answer.ts';
import type { BotLevel, Handicap } from './game.ts';
import type { Language } from './language.ts';
import type { PackedPatch } from './packed-patch.ts';
import type { Audience, RoomOptions, RoomView, YouView } from './room.ts';
import type { Site } from './site.ts';

/** The server refuses a handshake that names another. */
export const PROTOCOL_VERSION = 2;

/** The server remembers this many of a member's accepted commands, so keep fewer unanswered at once. */
export const COMMAND_WINDOW = 32;

export const REACTIONS = ['👏', '😂', '😮', '🔥', '❤️', '🤔'] as const;
export type Emoji = (typeof REACTIONS)[number];

/** socket.io's `auth` option. */
export interface Handshake {
  protocol: number;
  /** 20 to 128 of `A-Za-z0-9_-`: a guest's own random string, or a session from signing in. */
  token: string;
}

export type Role = 'player' | 'watcher' | 'tv';

export interface CreateRequest {
  language?: Language;
}

export interface JoinRequest {
  code: string;
  as: Role;
  /** Needed for a first join as a player. */
  name?: string;
  /** The look that the player has picked, unless their record has one. */
  look?: number;
  /** After signing in: the guest's token from before. A seat that it holds goes to the account. */
  guestToken?: string;
  /** Names one tab across its reconnects, which `attempt` counts, so that a late join cannot undo a newer one. */
  tab?: string;
  attempt?: number;
  /** Coming back by itself: take no seat from another tab. */
  resume?: boolean;
}

export interface Snapshot {
  now: number;
  room: RoomView;
  /** Null for spectators. */
  you: YouView | null;
  audience: Audience;
}

/** Settings may be partial: the rest keep their current or default values. */
export interface GameRequest {
  game: string;
  settings?: object;
}

export type Action = RoomAction | GameAction;

/** One that a game has declared, for its host or its spectators. Each game's page lists its own. */
export interface GameAction {
  type: string;
  round: number;
  [field: string]: unknown;
}

export type RoomAction =
  // Any member
  | { type: 'move'; round: number; move: unknown }
  /** A move that is played if the time ends first. Null takes it back. */
  | { type: 'draft'; round: number; move: unknown }
  | { type: 'setPlaying'; playing: boolean }
  | { type: 'setName'; name: string }
  | { type: 'setLook'; look: number }
  | { type: 'suggest'; game: string; text: string }
  | { type: 'withdrawSuggestion'; game: string; text: string }
  | { type: 'ready' }
  | { type: 'leave' }
  // The host or the stand-in
  | ({ type: 'choose' } & GameRequest)
  | { type: 'planNight'; games: GameRequest[] }
  | { type: 'setTeams'; count: number }
  | { type: 'moveToTeam'; member: string; team: number }
  | { type: 'addBot'; level?: BotLevel }
  | { type: 'removeBot'; member: string }
  | { type: 'start'; explain?: boolean }
  | { type: 'endNight' }
  | { type: 'lobby' }
  | { type: 'pause' | 'resume' }
  | { type: 'skip'; round: number }
  | { type: 'addTime'; round: number; seconds: number }
  | { type: 'endStage'; round: number; stage: number }
  | { type: 'endRound'; round: number }
  | { type: 'abandonRound'; round: number }
  | { type: 'endMatch'; round: number }
  // The host
  | { type: 'setOptions'; options: Partial<RoomOptions> }
  | { type: 'remove'; member: string }
  | { type: 'rename'; member: string; name: string }
  | { type: 'handOver'; member: string }
  | { type: 'setHandicap'; member: string; handicap: Handicap }
  | { type: 'turnAway'; member: string }
  | { type: 'unban'; member: string }
  | { type: 'admit'; member: string; allow: boolean };

/** Sent again with the same id, a command counts once and gets the same answer. */
export type Command = RoomCommand | GameCommand;
export type RoomCommand = RoomAction & { id: string };
export type GameCommand = GameAction & { id: string };

export type CommandAnswer<Reply = unknown> = Answer<{ reply?: Reply }>;

export interface Reaction {
  emoji: Emoji;
  name: string;
}

/** A command's answer brings the patch that shows its effect, to be applied first. */
export type Ack<T extends object = object> = (answer: Answer<T>, room?: PackedPatch, you?: PackedPatch) => void;

export interface ClientEvents {
  create(request: CreateRequest, ack: Ack<{ code: string }>): void;
  join(request: JoinRequest, ack: Ack<Snapshot>): void;
  command(command: Command, ack: Ack<{ reply?: unknown }>): void;
  sync(request: object, ack: Ack<Snapshot>): void;
  react(request: { emoji: Emoji }, ack: Ack): void;
  time(request: object, ack: Ack<{ now: number }>): void;
}

export interface Hello {
  protocol: number;
  /** Changes with the page's code, so that an open page knows to reload. */
  build: string;
  /** Other nodes are serving too, so it is worth connecting by a room's `route`. */
  hasPeers?: true;
}

export interface ServerEvents {
  hello(hello: Hello): void;
  /** Another node has begun to serve since `hello`. */
  peers(): void;
  /** A patch. `room` is empty when only `you` changed. */
  p(room: PackedPatch, you?: PackedPatch): void;
  audience(audience: Audience): void;
  reaction(reaction: Reaction): void;
  /** This connection is no longer in its room. With the code `rejoin`, join again. */
  closed(reason: Refusal): void;
}

/** `GET /api/info` */
export interface ServerInfo extends Site {
  version: string;
  /** Of the page. */
  build: string;
  /** Where guests should be sent, ending in a slash: the public address if one is set, else the LAN's. */
  publicUrl: string | null;
  lanUrl: string | null;
}
