import * as t from '@parlor/shared/messages/challenges';
import type { MatchPage } from '@parlor/shared/records';
import type { VNode } from 'preact';
import { href } from '../page/router.ts';
import { ChallengeButton } from './challenge-button.tsx';
import { moment } from './naming.ts';

/** On a match's page: the way to the challenge that it belongs to, or to making one. */
export function MatchChallenge({ match, took }: { match: MatchPage; took: boolean }): VNode | null {
  const { secret, attemptAt, hosted, rounds } = match;
  if (secret) {
    return (
      <section class="card stack">
        <p>{t.secretMatch({ when: moment(secret.until) })}</p>
        {secret.challenge && (
          <a class="button primary" href={href(`c/${secret.challenge}`)}>
            {t.playThem}
          </a>
        )}
      </section>
    );
  }
  if (!attemptAt) return (took || hosted) && rounds > 0 ? <ChallengeButton match={match} /> : null;
  return (
    <a class="button" href={href(`c/${attemptAt}`)}>
      {t.toChallenge}
    </a>
  );
}
