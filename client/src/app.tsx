import * as t from '@parlor/shared/messages/ui';
import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { accounts } from './accounts/pages.ts';
import { admin } from './admin/pages.ts';
import { challenges } from './challenges/pages.ts';
import { Home } from './home/home.tsx';
import { lists } from './lists/pages.ts';
import { href, route } from './page/router.ts';
import { recall } from './page/storage.ts';
import { Toasts } from './page/toast.tsx';
import { records } from './records/pages.ts';
import { reports } from './reports/pages.ts';
import { CallBack } from './room/call-back.tsx';
import { RoomRoute } from './room-route.tsx';
import { Button } from './ui/button.tsx';
import { lazy } from './ui/lazy.tsx';
import { Notice } from './ui/notice.tsx';
import { type Pages, pageAt } from './ui/pages.tsx';

const NewTvRoom = lazy(() => import('./tv/new-room.tsx'));
const PAGES: Pages = { ...accounts, ...admin, ...challenges, ...lists, ...records, ...reports };

// At once, so that they are on the server for whichever device is used next.
if (recall('word-lists')) void import('./lists/browser-lists.ts').then((it) => it.moveBrowserLists());

function screenAt(path: string): VNode {
  const [section, id, more] = path.split('/');
  if (path === '') return <Home />;
  if (path === 'tv') return <NewTvRoom />;
  if (id && section === 'r' && (!more || more === 'tv')) return <RoomRoute key={path} typed={id} tv={more === 'tv'} />;
  return (
    pageAt(PAGES, path) ?? (
      <Notice title={t.notFound} message={t.nothingHere}>
        <a class="button primary" href={href('')}>
          {t.goHome}
        </a>
      </Notice>
    )
  );
}

export function App(): VNode {
  const [error] = useErrorBoundary((cause) => window.reportError?.(cause));
  return (
    <>
      <CallBack path={route.value.path} />
      {error ? (
        <Notice title={t.crashed} message={t.seatIsSafe}>
          <Button kind="primary" onClick={() => location.reload()}>
            {t.reload}
          </Button>
        </Notice>
      ) : (
        screenAt(route.value.path)
      )}
      <Toasts />
    </>
  );
}
