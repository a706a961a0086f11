// A guest's token is their own random string, and its hash is their id. A token that the server issues names its
// player, so either kind leads to one document without a table of sessions.

import { createHash, randomBytes, randomUUID } from 'node:crypto';

const ID_LENGTH = 20;
const TOKEN = /^[\w-]{20,128}$/;
const ISSUED = new RegExp(`^parlor_([0-9a-z]{${ID_LENGTH}})_`);

export function isToken(text: string): boolean {
  return TOKEN.test(text);
}

/** Tokens are long and random, so a fast hash is enough. */
export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

export function newSecret(): string {
  return randomBytes(24).toString('base64url');
}

/** Starts with the time, so that players who arrive together sit together in indexes, which speeds a large import. */
export function newId(now: number): string {
  const time = Math.floor(now).toString(36);
  return time + idFrom(randomUUID().replaceAll('-', '')).slice(time.length);
}

export function issueToken(id: string): string {
  return `parlor_${id}_${newSecret()}`;
}

/** Whose the token claims to be. An issued one proves nothing until its hash is found in that player's document. */
export function holderOf(token: string): { id: string; issued: boolean } {
  const named = ISSUED.exec(token)?.[1];
  if (named) return { id: named, issued: true };
  return { id: idFrom(createHash('sha256').update(`guest ${token}`).digest('hex')), issued: false };
}

function idFrom(hex: string): string {
  return BigInt(`0x${hex}`).toString(36).padStart(ID_LENGTH, '0').slice(-ID_LENGTH);
}
