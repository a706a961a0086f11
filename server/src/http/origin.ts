// Where a request comes from, as far as it can be believed.

import type { IncomingMessage } from 'node:http';
import type { Request } from 'express';
import ipaddr from 'ipaddr.js';
import proxyaddr from 'proxy-addr';
import type { Settings } from '../settings.ts';

/** The client's address, or for IPv6 its /64, all of which one household can use. */
export function clientAddress(request: IncomingMessage, trustProxy: number): string {
  // Each proxy appends whom it heard from, so only the last few entries are not the client's own invention.
  const given = proxyaddr(request, (_address, hop) => hop < trustProxy) ?? '';
  // Some proxies add the port, which differs for each connection.
  const text = given.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  if (!ipaddr.IPv6.isValid(text)) return text;
  const address = ipaddr.IPv6.parse(text);
  if (address.isIPv4MappedAddress()) return address.toIPv4Address().toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}

/** The host that the browser asked for. */
export function requestedHost(request: IncomingMessage, trustProxy: number): string {
  const [forwarded = ''] = String(request.headers['x-forwarded-host'] ?? '').split(',', 1);
  return (trustProxy > 0 && forwarded.trim()) || (request.headers.host ?? '');
}

/** Where the home page is, for this visitor. It ends in a slash. */
export function homeUrl(request: Request, { publicUrl, trustProxy, basePath }: Settings): string {
  return publicUrl ?? `${request.protocol}://${requestedHost(request, trustProxy)}${basePath}/`;
}

/** CORS does not cover WebSocket, so another site's page has to be turned away by name. Programs send no Origin. */
export function isAllowedOrigin(
  request: IncomingMessage,
  { trustProxy, publicUrl, allowedOrigins }: Settings,
): boolean {
  const { origin } = request.headers;
  if (origin === undefined || allowedOrigins.includes(origin)) return true;
  if (!URL.canParse(origin)) return false;
  const { host, protocol } = new URL(origin);
  const asked = `${protocol}//${requestedHost(request, trustProxy)}`;
  return [asked, publicUrl].some((own) => own && URL.canParse(own) && new URL(own).host === host);
}
