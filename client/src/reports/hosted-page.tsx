import type { HostedMatch } from '@parlor/shared/class-report';
import * as t from '@parlor/shared/messages/class-report';
import * as figures from '@parlor/shared/messages/figures';
import * as privacy from '@parlor/shared/messages/privacy';
import type { VNode } from 'preact';
import { href } from '../page/router.ts';
import { storedToken } from '../page/session.ts';
import { Page } from '../ui/page.tsx';
import { Paged } from '../ui/paged.tsx';
import { dayAndTime, gameName, RecordsNav } from '../ui/record-parts.tsx';
import './class-report.css';

export default function HostedPage(): VNode {
  return (
    <Page title={t.reports}>
      <div class="row">
        <a class="button" href={href('groups')}>
          {t.yourClasses}
        </a>
        <a class="button" href={href('challenges')}>
          {t.otherHomework}
        </a>
      </div>
      <Paged<HostedMatch> key={storedToken.value} path="hosted-matches?" empty={t.noneHosted}>
        {(rows) => (
          <ul class="hosted-matches card" aria-label={t.hostedMatches}>
            {rows.map((match) => (
              <li key={match.id}>
                <a href={href(`m/${match.id}/report`)}>
                  <b>{gameName(match.game)}</b> <span>{dayAndTime(match.finishedAt)}</span>{' '}
                  <span class="hint">
                    {figures.players({ count: match.players })} · {figures.rounds({ count: match.rounds })}
                  </span>{' '}
                  {match.private && <span class="chip">{privacy.isPrivate}</span>}
                </a>
              </li>
            ))}
          </ul>
        )}
      </Paged>
      <RecordsNav />
    </Page>
  );
}
