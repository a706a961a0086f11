// What all routes share: answers with a fitting status, and who is asking.

import type { Answer } from '@parlor/shared/answer';
import type { Request, Response } from 'express';
import { clientAddress } from './origin.ts';

/** Any other refusal is a 400. */
const CODES_BY_STATUS = {
  401: ['bad-token', 'signed-out', 'no-account', 'wrong-password', 'wrong-code', 'login-failed'],
  403: [
    'deal-secret',
    'not-owner',
    'not-in-match',
    'not-host',
    'not-admin',
    'not-in-group',
    'pupils-only',
    'is-pupil',
    'accounts-only',
    'signup-closed',
    'suspended',
  ],
  404: [
    'not-found',
    'unknown-player',
    'unknown-match',
    'unknown-round',
    'unknown-game',
    'unknown-list',
    'unknown-link',
    'unknown-group',
    'unknown-member',
    'unknown-deck',
    'unknown-challenge',
    'no-challenges',
    'no-recorded-round',
    'room-unknown',
  ],
  409: [
    'match-running',
    'name-taken',
    'has-account',
    'list-changed',
    'lists-full',
    'already-played',
    'challenge-full',
    'challenges-full',
    'group-full',
    'groups-full',
    'last-owner',
  ],
  410: ['bad-link', 'challenge-closed'],
  413: ['too-large'],
  429: ['slow-down'],
  503: ['busy', 'server-full', 'unavailable', 'internal'],
};

const STATUS = new Map(
  Object.entries(CODES_BY_STATUS).flatMap(([status, codes]) => codes.map((code) => [code, Number(status)])),
);

/** `status` is for a refusal whose code is the route's own. */
export function reply(response: Response, answer: Answer, status?: number): void {
  if (!answer.ok) {
    response.status(status ?? STATUS.get(answer.code) ?? 400);
    if (answer.retryAfterMs) response.set('Retry-After', String(Math.ceil(answer.retryAfterMs / 1000)));
  }
  response.json(answer);
}

/** Empty when there is none. */
export function bearer(request: Request): string {
  return /^Bearer +(\S+)$/i.exec(request.get('authorization') ?? '')?.[1] ?? '';
}

export function addressOf(request: Request): string {
  return clientAddress(request, request.app.get('trust proxy') || 0);
}
