// Apart from the rules, so that the lobby can show the settings without loading them.

import type { BoggleSettings, Scoring } from './info.ts';

export const MIN_SECONDS = 15;
export const MAX_SECONDS = 600;
/** With more players than this, classic scoring would cancel nearly every word. */
export const MAX_CLASSIC_PLAYERS = 6;

export function scoringFor(setting: BoggleSettings['scoring'], players: number): Scoring {
  if (setting !== 'auto') return setting;
  return players > MAX_CLASSIC_PLAYERS ? 'party' : 'classic';
}
