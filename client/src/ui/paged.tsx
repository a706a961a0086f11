import * as t from '@parlor/shared/messages/records';
import type { Page } from '@parlor/shared/records';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { keepForBack } from '../page/router.ts';
import { Button } from './button.tsx';
import { Answered } from './record-parts.tsx';
import { useAnswer } from './use-answer.ts';

interface PagedProps<Row> {
  /** With a query. Another path starts again from its first page. */
  path: string;
  /** Raise it when the rows may have changed. */
  version?: number;
  /** Shown when there are no rows. */
  empty: ComponentChildren;
  children(rows: Row[]): ComponentChildren;
}

export function Paged<Row>({ path, version, empty, children }: PagedProps<Row>): VNode {
  const [trail, setTrail] = useState<{ path: string; cursors: string[] } | undefined>(history.state?.back?.trail);
  const cursors = trail?.path === path ? trail.cursors : [];
  const fetched = useAnswer<Page<Row>>(`${path}&after=${encodeURIComponent(cursors.at(-1) ?? '')}`, version);
  const next = fetched.answer?.ok ? fetched.answer.next : null;
  // The buttons outlast a page's loading, and are never `disabled`, so that they keep the keyboard's focus.
  const turnTo = (to: string[] | null) => ({
    'aria-disabled': to === null,
    onClick() {
      if (!to) return;
      setTrail({ path, cursors: to });
      keepForBack({ trail: { path, cursors: to } });
    },
  });
  return (
    <>
      <Answered {...fetched}>
        {({ rows }) => (rows.length > 0 ? children(rows) : <p class="card records-empty">{empty}</p>)}
      </Answered>
      {(next || trail?.path === path) && (
        <div class="records-pager">
          <Button {...turnTo(cursors.length > 0 ? cursors.slice(0, -1) : null)}>{t.previous}</Button>
          <span role="status">{t.page({ number: cursors.length + 1 })}</span>
          <Button {...turnTo(next ? [...cursors, next] : null)}>{t.next}</Button>
        </div>
      )}
    </>
  );
}
