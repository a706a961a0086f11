import type { Best, BestInfo, Tally } from '@parlor/shared/game';
import * as t from '@parlor/shared/messages/figures';
import { formatList, formatNumber } from '@parlor/shared/wording';

/** m:ss, rounded up, so that 0:00 shows only when time is up. */
export function formatClock(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function ordinal(rank: number): string {
  return t.ordinal({ rank });
}

/** "Ann, Bo and Cy", or "Ann, Bo, Cy and 4 others" beyond `most`. */
export function listNames(names: readonly string[], most = 3): string {
  const shown = names.length > most + 1 ? [...names.slice(0, most), t.others({ count: names.length - most })] : names;
  return formatList(shown);
}

export function formatBest(value: number, unit: BestInfo['unit']): string {
  if (unit === 'ms') return t.seconds({ seconds: value / 1000 });
  if (unit === 'count') return formatNumber(value);
  return (unit === 'points' ? t.points : t.letters)({ count: value });
}

export function describeBest({ text, value }: Best, { unit }: BestInfo): string {
  return [text?.toUpperCase(), formatBest(value, unit)].filter(Boolean).join(', ');
}

export function formatTally(tally: Tally): string {
  return t.tally(tally);
}
