// Single sign-on by OpenID Connect. The browser keeps one secret while it is away, from which the state, the nonce and
// the PKCE verifier all follow. So nothing is stored, any node can finish, and a callback works in no other browser.

import type { Answer } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/site';
import * as client from 'openid-client';
import type { Logger } from '../log.ts';
import type { Settings } from '../settings.ts';
import { UserError } from '../user-error.ts';
import type { Person } from './logins.ts';
import { hashOf, newSecret } from './tokens.ts';

const TIMEOUT_SECONDS = 10;
/** Something answered, and it is not this issuer. */
const WRONG_ISSUER = ['OAUTH_JSON_ATTRIBUTE_COMPARISON_FAILED', 'OAUTH_RESPONSE_IS_NOT_JSON', 'OAUTH_INVALID_RESPONSE'];

export class OpenIdProvider {
  readonly #settings: Settings;
  readonly #log: Logger;
  #config: client.Configuration | undefined;

  constructor(settings: Settings, log: Logger) {
    this.#settings = settings;
    this.#log = log;
  }

  /** Refuses a wrong issuer. One that is only down must not keep guests from playing, and is asked again later. */
  async check(): Promise<void> {
    try {
      await this.#discover();
    } catch (err) {
      const { code = '', cause, message } = err as client.ClientError;
      const isWrong = WRONG_ISSUER.includes(code) || (cause instanceof Response && cause.status < 500);
      if (isWrong) throw new UserError(`OIDC_ISSUER is no OpenID provider of that name (${message}).`);
      this.#log.error({ err }, 'OIDC_ISSUER does not answer, so single sign-on does not work yet');
    }
  }

  begin(redirectUri: string): Promise<Answer<{ url: string; secret: string }>> {
    return this.#trying(async (config) => {
      const secret = newSecret();
      const { expectedState, expectedNonce, pkceCodeVerifier } = checksOf(secret);
      const { oidcAdminGroup, oidcAdminClaim } = this.#settings;
      // Providers that know such a scope give the claim only when asked for it, and the others refuse it.
      const asksForGroups = oidcAdminGroup && config.serverMetadata().scopes_supported?.includes(oidcAdminClaim);
      const url = client.buildAuthorizationUrl(config, {
        redirect_uri: redirectUri,
        scope: asksForGroups ? `openid profile ${oidcAdminClaim}` : 'openid profile',
        state: expectedState,
        nonce: expectedNonce,
        code_challenge: await client.calculatePKCECodeChallenge(pkceCodeVerifier),
        code_challenge_method: 'S256',
      });
      return { url: url.href, secret };
    });
  }

  /** `query` is what the provider sent the browser back with. */
  finish(redirectUri: string, query: string, secret: string): Promise<Answer<{ person: Person }>> {
    return this.#trying(async (config) => {
      const callback = Object.assign(new URL(redirectUri), { search: query });
      const tokens = await client.authorizationCodeGrant(config, callback, checksOf(secret));
      const { iss, sub, ...signed } = tokens.claims() as client.IDToken;
      const hasUserInfo = config.serverMetadata().userinfo_endpoint;
      const claims = { ...(hasUserInfo && (await client.fetchUserInfo(config, tokens.access_token, sub))), ...signed };
      const name = [claims.name, claims.preferred_username].find((each) => typeof each === 'string') ?? '';
      return { person: { issuer: iss, subject: sub, name, admin: this.#isAdmin(claims) } };
    });
  }

  #isAdmin(claims: Record<string, unknown>): boolean | undefined {
    const { oidcAdminGroup, oidcAdminClaim } = this.#settings;
    if (oidcAdminGroup === undefined) return undefined;
    return [claims[oidcAdminClaim]].flat().some((group) => group !== undefined && String(group) === oidcAdminGroup);
  }

  async #trying<T extends object>(step: (config: client.Configuration) => Promise<T>): Promise<Answer<T>> {
    try {
      return { ok: true, ...(await step(await this.#discover())) };
    } catch (err) {
      // Not the whole error, whose cause can hold tokens and claims.
      const { message, code, error } = err as client.ResponseBodyError;
      this.#log.warn({ cause: message, code, error }, 'Single sign-on failed');
      if (error === 'access_denied') return refusals.loginFailedDenied;
      return err instanceof TypeError || code?.includes('TIMEOUT') ? refusals.loginFailedDown : refusals.loginFailed;
    }
  }

  async #discover(): Promise<client.Configuration> {
    const { oidcIssuer = '', oidcClientId = '', oidcClientSecret } = this.#settings;
    const issuer = new URL(oidcIssuer);
    // The setting allows plain HTTP on loopback alone.
    const execute = issuer.protocol === 'http:' ? [client.allowInsecureRequests] : [];
    this.#config ??= await client.discovery(issuer, oidcClientId, oidcClientSecret, undefined, {
      execute,
      timeout: TIMEOUT_SECONDS,
    });
    return this.#config;
  }
}

function checksOf(secret: string): Record<'expectedState' | 'expectedNonce' | 'pkceCodeVerifier', string> {
  return {
    expectedState: hashOf(`state ${secret}`),
    expectedNonce: hashOf(`nonce ${secret}`),
    pkceCodeVerifier: hashOf(`verifier ${secret}`),
  };
}
