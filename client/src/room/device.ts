import { useEffect } from 'preact/hooks';

/** Keeps the screen on, where the browser allows it: not over plain http, nor on a low battery. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return;
    let held: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    const request = () => (document.hidden ? null : navigator.wakeLock.request('screen').catch(() => null));
    const hold = () => {
      held = held.then((lock) => (lock && !lock.released ? lock : request()));
    };
    hold();
    // The browser lets go whenever the tab is hidden, and after a reload Safari refuses until there has been a tap.
    const events = ['visibilitychange', 'pointerup', 'click'];
    for (const name of events) document.addEventListener(name, hold);
    return () => {
      for (const name of events) document.removeEventListener(name, hold);
      void held.then((lock) => lock?.release());
    };
  }, []);
}

/** Tells the style sheets which part of the window an on-screen keyboard has left. Safari resizes nothing for it. */
export function useVisualViewport(): void {
  useEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport) return;
    const { style } = document.documentElement;
    const clear = () => {
      style.removeProperty('--viewport-height');
      style.removeProperty('--viewport-top');
    };
    const follow = () => {
      // Someone who pinches wants the game larger, not squeezed into what they see.
      if (viewport.scale > 1.01) return clear();
      style.setProperty('--viewport-height', `${viewport.height}px`);
      style.setProperty('--viewport-top', `${viewport.offsetTop}px`);
    };
    follow();
    viewport.addEventListener('resize', follow);
    viewport.addEventListener('scroll', follow);
    return () => {
      viewport.removeEventListener('resize', follow);
      viewport.removeEventListener('scroll', follow);
      clear();
    };
  }, []);
}
