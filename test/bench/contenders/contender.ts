// What the load needs of a server, whichever it is.

import type { Usage } from '../measured.ts';

export interface Contender {
  name: string;
  start(): Promise<Service>;
}

export interface Service {
  openRoom(plan: RoomPlan): Promise<Room>;
  /** Summed over its nodes. Redis counts towards `cpuUs`. */
  usage(collect?: boolean): Promise<Usage>;
  stop(): Promise<void>;
}

export interface RoomPlan {
  players: number;
  spectators?: number;
  /** Which clients are the server's own library. The rest are light: bare WebSockets that decode no state. */
  isFull?(index: number): boolean;
  /** For Parlor. The peers know only words and their counts. */
  game?: 'boggle' | 'hangman';
  settings?: object;
}

export interface Room {
  /** Players by seat, then spectators. */
  clients: Client[];
  /** Starts a round, and resolves with moves that any player may make, each once and in any order. */
  deal(): Promise<string[]>;
  /** Asks the server how far each seat has got. */
  progress(): Promise<number[]>;
}

export interface Client {
  /**
   * Resolves with how far the move took its seat, or rejects if it is refused. Undefined where the server gives no
   * answer, and then a move is one step.
   */
  play(move: string): Promise<number> | undefined;
  /** Full clients only: called with how far each seat has got, whenever that may have changed. */
  onProgress?(listen: (progress: readonly number[]) => void): void;
  /** Full clients only: this player's own moves, as the server has told them. */
  moves?(): string[];
  close(): unknown;
}
