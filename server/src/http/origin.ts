// Where a request comes from, as far as it can be believed.

import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import type { Settings } from '../settings.ts';

/** The client's address, or for IPv6 its /64, all of which one household can use. */
export function clientAddress(request: IncomingMessage, trustProxy: number): string {
  // Each proxy appends whom it heard from, so only the last few entries are not the client's own invention.
  const forwarded = trustProxy > 0 ? headerList(request, 'x-forwarded-for').slice(-trustProxy) : [];
  const address = (forwarded[0] ?? request.socket.remoteAddress ?? '').replace(/^::ffff:(?=\d+\.)/i, '');
  if (!isIPv6(address)) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0'), ...tail];
  return `${groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(':')}::/64`;
}

/** The host that the browser asked for. */
export function requestedHost(request: IncomingMessage, trustProxy: number): string {
  return (trustProxy > 0 ? headerList(request, 'x-forwarded-host')[0] : undefined) ?? request.headers.host ?? '';
}

/** CORS does not cover WebSocket, so another site's page has to be turned away by name. Programs send no Origin. */
export function isOwnOrigin(request: IncomingMessage, { trustProxy, publicUrl }: Settings): boolean {
  const { origin } = request.headers;
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  const { host, protocol } = new URL(origin);
  const asked = `${protocol}//${requestedHost(request, trustProxy)}`;
  return [asked, publicUrl].some((own) => own && URL.canParse(own) && new URL(own).host === host);
}

function headerList(request: IncomingMessage, name: string): string[] {
  const parts = String(request.headers[name] ?? '').split(',');
  return parts.map((part) => part.trim()).filter(Boolean);
}
