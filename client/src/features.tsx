// Loaded on demand, so that no feature adds to the first visit.

import * as t from '@parlor/shared/messages/ui';
import type { VNode } from 'preact';
import { accounts } from './accounts/pages.ts';
import { admin } from './admin/pages.ts';
import { challenges } from './challenges/pages.ts';
import { groups } from './groups/pages.ts';
import { lists } from './lists/pages.ts';
import { nights } from './nights/pages.ts';
import { href } from './page/router.ts';
import { awaitsServer, offline } from './page/session.ts';
import { records } from './records/pages.ts';
import { reports } from './reports/pages.ts';
import { site } from './site/pages.ts';
import { today } from './today/pages.ts';
import type { Pages } from './ui/lazy.tsx';
import { Notice } from './ui/notice.tsx';

const PAGES: Pages = {
  ...accounts,
  ...admin,
  ...challenges,
  ...groups,
  ...lists,
  ...nights,
  ...records,
  ...reports,
  ...site,
  ...today,
};

export default function FeaturePage({ path }: { path: string }): VNode {
  // The page reloads by itself once the server answers.
  if (awaitsServer.value && offline.value && !path.startsWith('today'))
    return (
      <Notice title={t.offline} message={t.needsNetwork}>
        {null}
      </Notice>
    );
  for (const [pattern, Page] of Object.entries(PAGES)) {
    const found = new RegExp(`^${pattern.replace(':id', '([^/]+)')}$`).exec(path);
    if (found) return <Page key={path} id={found[1] ?? ''} />;
  }
  return (
    <Notice title={t.notFound} message={t.nothingHere}>
      <a class="button primary" href={href('')}>
        {t.goHome}
      </a>
    </Notice>
  );
}
