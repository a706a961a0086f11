import { parseCookie } from 'cookie';
import type { Request } from 'express';

/** The longest that browsers allow. */
export const COOKIE_MS = 400 * 86_400_000;

/** Of several, the browser sends the one with the longest path first. */
export function readCookie(req: Request, name: string): string {
  return parseCookie(req.get('cookie') ?? '', { decode: String })[name] ?? '';
}
