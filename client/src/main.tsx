// First, so that every other style sheet can override it.
import './ui/base.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app.tsx';
import { finishLeaving } from './member/leave-later.ts';
import { isFromCache, OWN_BUILD } from './page/meta.ts';
import { route } from './page/router.ts';
import { state } from './page/session.ts';
import { site } from './page/site.ts';
import { reloadOnce } from './ui/reload.ts';
import { guardTaps } from './ui/tap-guard.ts';

/** Getting ready for having no network must not slow a newcomer on their way into a room. */
const SETTLE_MS = 5000;

effect(() => {
  const { build, reason } = state.value;
  const outdated = reason?.code === 'bad-protocol' || (OWN_BUILD && build && build !== OWN_BUILD);
  // A displaced tab that reloaded would take the seat back.
  if (outdated && reason?.code !== 'displaced') void reloadOnce();
});

async function start(): Promise<void> {
  if (site.login === 'app') await import('./accounts/login.ts').then((it) => it.followApp());
  guardTaps();
  void finishLeaving();
  render(<App />, document.getElementById('app') as HTMLElement);
  let prepared = false;
  const prepare = () =>
    import('./today/offline.ts').then(
      (it) => it.prepareForOffline(),
      () => {},
    );
  effect(() => {
    const { path } = route.value;
    if (prepared || (path.startsWith('r/') && !isFromCache)) return;
    const timer = setTimeout(
      () => {
        prepared = true;
        void prepare();
      },
      isFromCache || path.startsWith('today') ? 0 : SETTLE_MS,
    );
    return () => clearTimeout(timer);
  });
}

// Anything older than both is left with the notice that is in the page.
if ('toSorted' in [] && CSS.supports('selector(:has(a))')) void start();
else if (CSS.supports('inset', '0')) void import('./old-browsers.ts').then(start);
