import * as t from '@parlor/shared/messages/site';
import type { VNode } from 'preact';
import { href } from '../page/router.ts';
import { site } from '../page/site.ts';

/** For a footer. */
export function SiteLinks(): VNode {
  return (
    <>
      <a href={site.privacyUrl ?? href('privacy')}>{t.privacy}</a>
      {site.imprintUrl && <a href={site.imprintUrl}>{t.imprint}</a>}
    </>
  );
}

/** In place of what only account holders may do here. */
export function SignInToHost(): VNode {
  return (
    <a class="button" href={href('account?sign-in')}>
      {t.signInToHost}
    </a>
  );
}
