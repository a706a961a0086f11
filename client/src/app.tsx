import * as t from '@parlor/shared/messages/ui';
import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { href, route } from './router.ts';
import { Home } from './screens/home/home.tsx';
import { CallBack } from './screens/room/call-back.tsx';
import { RoomRoute } from './screens/room/route.tsx';
import { recall } from './storage.ts';
import { Button } from './ui/button.tsx';
import { lazy } from './ui/lazy.tsx';
import { Notice } from './ui/notice.tsx';
import { Toasts } from './ui/toast.tsx';

const NewTvRoom = lazy(() => import('./screens/tv/new-room.tsx'));
const Profile = lazy(() => import('./screens/records/profile.tsx'));
const Leaderboards = lazy(() => import('./screens/records/leaderboards.tsx'));
const Match = lazy(() => import('./screens/records/match.tsx'));
const Account = lazy(() => import('./screens/records/account.tsx'));
const Admin = lazy(() => import('./screens/records/admin.tsx'));
const Hosted = lazy(() => import('./screens/class-report/hosted-page.tsx'));
const MatchReport = lazy(() => import('./screens/class-report/match-report-page.tsx'));
const Lists = lazy(() => import('./screens/word-list/lists-page.tsx'));
const List = lazy(() => import('./screens/word-list/list-page.tsx'));
const SharedList = lazy(() => import('./screens/word-list/shared-page.tsx'));
const Daily = lazy(() => import('./screens/challenge/daily-page.tsx'));
const Challenge = lazy(() => import('./screens/challenge/challenge-page.tsx'));
const Challenges = lazy(() => import('./screens/challenge/owned-page.tsx'));
const HomeworkReport = lazy(() => import('./screens/challenge/homework-report.tsx'));

// At once, so that they are on the server for whichever device is used next.
if (recall('word-lists')) void import('./screens/word-list/browser-lists.ts').then((it) => it.moveBrowserLists());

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
