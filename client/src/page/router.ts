// Paths here are relative to the page's <base>, with no slash in front: '', 'r/BCDF', 'leaderboards?game=nim'.

import { signal } from '@preact/signals';

const base = new URL('.', document.baseURI);

export function href(to: string): string {
  return new URL(to, base).href;
}

function read(): { path: string; query: URLSearchParams } {
  return {
    path: location.pathname.slice(base.pathname.length).replace(/\/$/, ''),
    query: new URLSearchParams(location.search),
  };
}

export const route = signal(read());

/** Notes on this entry of the history, in `history.state.back`, what its page needs to look the same again. */
export function keepForBack(notes: object): void {
  history.replaceState({ ...history.state, back: { ...history.state?.back, ...notes } }, '');
}

export function navigate(to: string, { replace = false } = {}): void {
  const before = route.peek().path;
  if (replace) history.replaceState(history.state, '', href(to));
  else {
    keepForBack({ scrollY });
    history.pushState({ ...history.state, back: null }, '', href(to));
  }
  route.value = read();
  if (route.peek().path !== before) scrollTo(0, 0);
}

addEventListener('popstate', () => {
  route.value = read();
});

// Plain links to our own pages need no reload.
addEventListener('click', (event) => {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (!link || link.target || link.hasAttribute('download') || event.defaultPrevented) return;
  if (event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  if (!link.href.startsWith(base.href) || link.href.startsWith(href('api/'))) return;
  event.preventDefault();
  navigate(link.href);
});
