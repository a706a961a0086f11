import type { ChallengeSummary } from '@parlor/shared/challenge';
import * as t from '@parlor/shared/messages/challenges';
import type { VNode } from 'preact';
import { Page } from '../ui/page.tsx';
import { Paged } from '../ui/paged.tsx';
import { RecordsNav } from '../ui/record-parts.tsx';
import { OwnedList } from './owned.tsx';

export default function OwnedPage(): VNode {
  return (
    <Page title={t.yourChallenges}>
      <Paged<ChallengeSummary> path="challenges?" empty={t.noneYet}>
        {(rows) => (
          <div class="card">
            <OwnedList rows={rows} />
          </div>
        )}
      </Paged>
      <RecordsNav />
    </Page>
  );
}
