import * as t from '@parlor/shared/messages/ui';
import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Home } from './home/home.tsx';
import { href, route } from './page/router.ts';
import { recall } from './page/storage.ts';
import { CallBack } from './room/call-back.tsx';
import { RoomRoute } from './room-route.tsx';
import { Button } from './ui/button.tsx';
import { lazy } from './ui/lazy.tsx';
import { Notice } from './ui/notice.tsx';
import { Toasts } from './ui/toast.tsx';

const NewTvRoom = lazy(() => import('./tv/new-room.tsx'));
const Profile = lazy(() => import('./records/profile.tsx'));
const Leaderboards = lazy(() => import('./records/leaderboards.tsx'));
const Match = lazy(() => import('./records/match.tsx'));
const Account = lazy(() => import('./accounts/account.tsx'));
const Admin = lazy(() => import('./admin/admin.tsx'));
const Hosted = lazy(() => import('./reports/hosted-page.tsx'));
const MatchReport = lazy(() => import('./reports/match-report-page.tsx'));
const Lists = lazy(() => import('./lists/lists-page.tsx'));
const List = lazy(() => import('./lists/list-page.tsx'));
const SharedList = lazy(() => import('./lists/shared-page.tsx'));
const Daily = lazy(() => import('./challenges/daily-page.tsx'));
const Challenge = lazy(() => import('./challenges/challenge-page.tsx'));
const Challenges = lazy(() => import('./challenges/owned-page.tsx'));
const HomeworkReport = lazy(() => import('./challenges/homework-report.tsx'));

// At once, so that they are on the server for whichever device is used next.
if (recall('word-lists')) void import('./lists/browser-lists.ts').then((it) => it.moveBrowserLists());

function screenAt(path: string): VNode {
  const [section, id, more] = path.split('/');
  if (path === '') return <Home />;
  if (path === 'tv') return <NewTvRoom />;
  if (path === 'leaderboards') return <Leaderboards />;
  if (path === 'account') return <Account />;
  if (path === 'admin') return <Admin />;
  if (section === 'lists' && !more) return id ? <List key={id} id={id} /> : <Lists />;
  if (id && section === 'l' && !more) return <SharedList key={id} secret={id} />;
  if (id && section === 'p' && !more) return <Profile key={id} id={id} />;
  if (id && section === 'm' && !more) return <Match key={id} id={id} />;
  if (id && section === 'm' && more === 'report') return <MatchReport key={id} id={id} />;
  if (path === 'reports') return <Hosted />;
  if (path === 'daily') return <Daily />;
  if (path === 'challenges') return <Challenges />;
  if (id && section === 'c' && !more) return <Challenge key={id} id={id} />;
  if (id && section === 'c' && more === 'report') return <HomeworkReport key={id} id={id} />;
  if (id && section === 'r' && (!more || more === 'tv')) return <RoomRoute key={path} typed={id} tv={more === 'tv'} />;
  return (
    <Notice title={t.notFound} message={t.nothingHere}>
      <a class="button primary" href={href('')}>
        {t.goHome}
      </a>
    </Notice>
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
