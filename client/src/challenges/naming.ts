// What a challenge is called, and where it is.

import type { ChallengeInfo, Standing } from '@parlor/shared/challenge';
import * as t from '@parlor/shared/messages/challenges';
import { formatDate } from '@parlor/shared/wording';
import { guestAddress } from '../page/address.ts';
import type { Someone } from '../ui/avatar.tsx';
import { gameName, personOf } from '../ui/record-parts.tsx';

export function titleOf({ kind, game, title }: Pick<ChallengeInfo, 'kind' | 'game' | 'title'>): string {
  return title || t.titleOf({ kind, game: gameName(game) });
}

export function someoneOf({ registered, ...standing }: Standing): Someone {
  return personOf({ ...standing, status: registered ? 'registered' : 'guest' });
}

export function linkTo(id: string): string {
  return `${guestAddress()}c/${id}`;
}

/** The server's day, whatever this device's time zone. */
export function dayName(day: string): string {
  return formatDate(Date.parse(day), { day: 'numeric', month: 'short', year: 'numeric', timeZone: 'UTC' });
}

export function moment(time: number): string {
  return formatDate(time, { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' });
}
