import type { ClockSetting } from '@parlor/shared/game';
import { type ZodType, z } from 'zod';
import type { Player } from './game.ts';

export function clockSetting(minSeconds: number, maxSeconds: number): ZodType<ClockSetting> {
  const error = `A clock is "auto", "off", or ${minSeconds} to ${maxSeconds} seconds.`;
  return z.union([z.enum(['auto', 'off']), z.int(error).min(minSeconds, error).max(maxSeconds, error)], error);
}

/** Null when the clock is off. */
export function clockMs(setting: ClockSetting, usualSeconds: number, players: readonly Player[]): number | null {
  if (setting === 'off') return null;
  if (setting !== 'auto') return setting * 1000;
  return players.filter((player) => !player.bot).length > 1 ? usualSeconds * 1000 : null;
}
