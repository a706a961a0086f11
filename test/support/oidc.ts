// A real OpenID provider on loopback. Whoever types a name is that person.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';
import { onTestFinished } from 'vitest';

export async function startProvider(redirectUri: string, people: Record<string, { name: string; groups?: string[] }>) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const oidcIssuer = `http://127.0.0.1:${(server.address() as any).port}`;
  const [oidcClientId, oidcClientSecret] = ['parlor', 'a-secret_of.ours'];
  const provider = new Provider(oidcIssuer, {
    clients: [{ client_id: oidcClientId, client_secret: oidcClientSecret, redirect_uris: [redirectUri] }],
    claims: { profile: ['name'], groups: ['groups'] },
    cookies: { keys: ['for tests'] },
    pkce: { required: () => true },
    ttl: { Interaction: 600, Session: 600, Grant: 600, AccessToken: 600, IdToken: 600 },
    // Its own pages load a font from another host.
    features: { devInteractions: { enabled: false } },
    findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub, ...people[sub] }) }),
  });
  const serve = provider.callback();
  server.on('request', async (request, response) => {
    if (!request.url!.startsWith('/interaction/')) return serve(request, response);
    if (request.method === 'GET') {
      response.setHeader('content-type', 'text/html');
      return response.end('<form method="post"><input name="user" aria-label="User"><button>Go</button></form>');
    }
    const accountId = new URLSearchParams(await text(request)).get('user')!;
    if (!people[accountId]) return provider.interactionFinished(request, response, { error: 'access_denied' });
    const grant = new provider.Grant({ accountId, clientId: oidcClientId });
    grant.addOIDCScope('openid profile groups');
    await provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  });
  return { oidcIssuer, oidcClientId, oidcClientSecret };
}
