import type { ServerInfo } from '@parlor/shared/protocol';
import { signal } from '@preact/signals';
import { href } from './router.ts';
import { request } from './session.ts';

const LOOPBACK = /^(.*\.)?localhost$|^127\.|^\[::1?\]$|^0\.0\.0\.0$/;

const address = signal(href(''));
let asked = false;

/** Where guests find this server, ending in a slash. "localhost" would send each of them to their own phone. */
export function guestAddress(): string {
  if (!asked) {
    asked = true;
    void request<ServerInfo>('info').then((info) => {
      asked = info.ok;
      if (!info.ok) return;
      address.value = info.publicUrl ?? (LOOPBACK.test(location.hostname) ? info.lanUrl : null) ?? href('');
    });
  }
  return address.value;
}

export function invitationLink(code: string): string {
  return `${guestAddress()}r/${code}`;
}

/** As someone would type it. Plain http is spelled out by no one, and browsers fall back to it. */
export function spoken(link: string): string {
  return link.replace(/^https?:\/\/|\/$/g, '');
}
