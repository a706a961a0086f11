import type { GameInfo, Seat } from 'parlor/game';
import * as t from './generated/messages.ts';

export interface SumsTypes {
  settings: { rounds: number };
  move: { answer: number };
  reply: null;
  view: { terms: number[] };
  own: null;
  review: { terms: number[]; total: number; winner: Seat | null };
}

export const info: GameInfo<SumsTypes['settings']> = {
  id: 'sums',
  name: t.name,
  tagline: t.tagline,
  defaults: { rounds: 3 },
  bests: { fastest: { label: t.fastest, better: 'lower', unit: 'ms' } },
  nights: [{ night: 'quick' }],
};
