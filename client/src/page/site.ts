// What the operator has decided about this server, and so what this visitor is offered.

import type { Me } from '@parlor/shared/records';
import type { Site } from '@parlor/shared/site';
import { effect, signal } from '@preact/signals';
import { meta } from './meta.ts';
import { hasSession, request, storedToken } from './session.ts';

export const site: Partial<Site> = JSON.parse(meta('site') ?? '{}');

/** Whether they may make rooms, lists, groups and challenges. */
export const mayHost = signal(site.hosting !== 'accounts' || hasSession());

/** Call it when a guest has claimed a name, which leaves their token as it was. */
export function checkHosting(): void {
  if (site.hosting !== 'accounts') return;
  void request<Me>('account').then((me) => {
    if (me.ok || me.code === 'suspended') mayHost.value = me.ok && me.account !== null;
  });
}

effect(() => {
  if (storedToken.value) checkHosting();
});
