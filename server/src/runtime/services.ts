import type { RoomReport } from '@parlor/shared/report';
import type { Clock } from '../clock.ts';
import type { Game } from '../game/game.ts';
import type { Random } from '../game/random.ts';
import type { Limits } from '../limits.ts';
import type { Logger } from '../log.ts';
import type { Metrics } from '../metrics.ts';
import type { World } from '../room/world.ts';
import type { NodeStore, RoomStore } from '../store/rooms.ts';
import type { Lexicons } from '../words/lexicons.ts';
import type { CommitScheduler } from './commit-scheduler.ts';

/** What all the rooms of a node share. */
export interface RuntimeServices {
  /** New at every start. */
  node: string;
  rooms: RoomStore;
  nodes: NodeStore;
  /** The time that games run on, the same on every node. */
  clock: Clock;
  /** For the short waits that gather work into batches, which no game notices. */
  localClock: Clock;
  scheduler: CommitScheduler;
  random: Random;
  lexicons: Lexicons;
  games: readonly Game[];
  record(report: RoomReport): Promise<void>;
  limits: Limits;
  maxRooms: number;
  privateRooms?: boolean;
  listingOff?: boolean;
  log: Logger;
  metrics: Metrics;
}

export function worldAt(now: number, services: RuntimeServices, receivedAt: number = now): World {
  const { node, random, lexicons, games, privateRooms, listingOff } = services;
  const arrival = { node, at: Math.round(receivedAt) };
  return { now: Math.round(now), arrival, random, lexicons, games, privateRooms, listingOff };
}
