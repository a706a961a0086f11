// What Redis or the network said, as a cause and a cure that fit on one line.

import { messageOf } from '../store.ts';

const CURES: [sign: RegExp, cure: string][] = [
  [/NOAUTH/, 'it wants a password. Put it in REDIS_URL, as in redis://:password@host.'],
  [/WRONGPASS/, 'it refused the user name or password in REDIS_URL.'],
  [/ECONNREFUSED/, 'nothing is listening there. Start Redis, or correct REDIS_URL.'],
  [/\bOOM\b/, 'it is full. Raise its maxmemory, or free some of it.'],
  [/READONLY/, 'it is a read-only replica. Put its master in REDIS_URL.'],
  [/MISCONF/, 'it takes no writes, because it cannot save to its disk. Its own log says why.'],
  [/NOREPLICAS/, 'it takes no writes until enough of its replicas are back.'],
];

const REFUSED = /NOPERM|ACL failure|can't (run|access|publish)/;

export function causeOf(error: unknown): string {
  const inner = error instanceof AggregateError ? error.errors[0] : error;
  const cause = inner instanceof Error && 'lastNodeError' in inner ? (inner.lastNodeError ?? inner) : inner;
  const message = messageOf(cause).replace(/ script: \w+, on @.*|\.$/, '');
  if (REFUSED.test(message)) return `its user lacks a permission (${message}). docs/settings.md gives the ACL.`;
  if (message.includes('certificate')) return `${message}. To trust your own authority, add ?ca=FILE to REDIS_URL.`;
  return CURES.find(([sign]) => sign.test(message))?.[1] ?? `${message}.`;
}

/** Redis is there, and has said no. */
export function isRefusal(error: unknown): boolean {
  return error instanceof Error && error.name === 'ReplyError';
}
