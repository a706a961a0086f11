import type { Language } from './language.ts';

/** A publicly listed room, as `GET /api/open-rooms` gives it. It holds nothing that anyone typed. */
export interface OpenRoom {
  code: string;
  game: string;
  language: Language;
  players: number;
  /** The most that its game takes. */
  seats: number;
  /** A match is under way, which a newcomer joins at its next round. */
  playing: boolean;
}

/** Someone who has asked for a stranger. Their name has passed the filter. */
export interface Waiter {
  code: string;
  id: string;
  name: string;
  look: number;
  game: string;
  language: Language;
  /** They play a bot meanwhile. Ask for the same game, and they are offered your room. */
  busy: boolean;
}
