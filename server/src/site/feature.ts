// What a server says of itself.

import type { Retention, Site } from '@parlor/shared/site';
import { Router } from 'express';
import type { Logins } from '../accounts/login-routes.ts';
import type { Outbox } from '../deliveries/outbox.ts';
import type { Feature, FeatureParts } from '../feature.ts';
import { reply } from '../http/reply.ts';
import type { Settings } from '../settings.ts';

declare module '../feature.ts' {
  interface FeatureParts {
    outbox: Outbox;
  }
}

export const site: Feature = {
  routes: (parts) => [Router().get('/privacy', (_req, res) => reply(res, { ok: true, ...retentionOf(parts) }))],
  pages: ['/privacy'],
};

export function siteOf(settings: Settings, { provider, authenticate }: Logins): Site {
  const { siteName = null, signup, hosting, privacyUrl = null, imprintUrl = null } = settings;
  return { siteName, signup, hosting, login: provider ? 'oidc' : authenticate ? 'app' : null, privacyUrl, imprintUrl };
}

function retentionOf({ settings, outbox }: FeatureParts): Retention {
  const { matchDays, guestDays, privateRooms, backupDir, backupKeep, webhookPrivate } = settings;
  const passedOn = outbox.receivers.size === 0 ? 'none' : webhookPrivate ? 'all' : 'public';
  return { matchDays, guestDays, privateRooms, backups: backupDir ? backupKeep : 0, passedOn };
}
