import * as t from '@parlor/shared/messages/class-report';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { href, navigate } from '../page/router.ts';
import { request } from '../page/session.ts';
import { toast } from '../page/toast.tsx';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Page } from '../ui/page.tsx';
import { Report } from './report.tsx';

export default function MatchReportPage({ id }: { id: string }): VNode {
  const [deleting, setDeleting] = useState(false);
  const path = `matches/${encodeURIComponent(id)}`;

  async function remove(): Promise<void> {
    const answer = await request(path, { method: 'DELETE' });
    if (answer.ok) navigate('reports', { replace: true });
    else toast(answer.message);
  }

  return (
    <Page title={t.report} width="wide">
      <Report path={`${path}/report`}>
        <a class="button" href={href(`m/${id}`)}>
          {t.matchPage}
        </a>
        <Button kind="danger" aria-haspopup="dialog" onClick={() => setDeleting(true)}>
          {t.deleteMatch}
        </Button>
      </Report>
      <nav class="records-nav unprinted">
        <a href={href('reports')}>{t.reports}</a>
      </nav>
      {deleting && (
        <Confirm title={t.deleteTitle} action={t.deleteIt} danger onConfirm={remove} onClose={() => setDeleting(false)}>
          {t.deleteWarning}
        </Confirm>
      )}
    </Page>
  );
}
