import * as t from '@parlor/shared/messages/ui';
import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Home } from './home/home.tsx';
import { route } from './page/router.ts';
import { recall } from './page/storage.ts';
import { Toasts } from './page/toast.tsx';
import { CallBack } from './room/call-back.tsx';
import { RoomRoute } from './room-route.tsx';
import { Button } from './ui/button.tsx';
import { lazy } from './ui/lazy.tsx';
import { Notice } from './ui/notice.tsx';
import { OfflineBar } from './ui/offline.tsx';

const NewTvRoom = lazy(() => import('./tv/new-room.tsx'));
const FeaturePage = lazy(() => import('./features.tsx'));

// At once, so that they are on the server for whichever device is used next.
if (recall('word-lists')) void import('./lists/browser-lists.ts').then((it) => it.moveBrowserLists());

function screenAt(path: string): VNode {
  const [section, id, more] = path.split('/');
  if (path === '') return <Home />;
  if (path === 'tv') return <NewTvRoom />;
  if (id && section === 'r' && (!more || more === 'tv')) return <RoomRoute key={path} typed={id} tv={more === 'tv'} />;
  return <FeaturePage path={path} />;
}

export function App(): VNode {
  const [error] = useErrorBoundary((cause) => window.reportError?.(cause));
  return (
    <>
      <OfflineBar />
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
