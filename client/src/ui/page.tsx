import * as t from '@parlor/shared/messages/ui';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { href } from '../page/router.ts';
import { site } from '../page/site.ts';
import { classes } from './classes.ts';
import { LanguageSwitch } from './language.tsx';
import { Tile } from './tile.tsx';
import './page.css';

export function Logo(): VNode {
  return (
    <span class="logo" role="img" aria-label="Parlor">
      {[...'PARLOR'].map((letter, index) => (
        <Tile key={index} tone={index === 0 ? 'selected' : 'plain'}>
          {letter}
        </Tile>
      ))}
    </span>
  );
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = (title && `${title} · `) + (site.siteName ?? 'Parlor');
  }, [title]);
}

/** A screen's h1. It takes the focus when it appears, unless something on the new screen already has. */
export function Heading({ children, class: extra }: { children: ComponentChildren; class?: string }): VNode {
  const ref = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) ref.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 class={extra} ref={ref} tabIndex={-1}>
      {children}
    </h1>
  );
}

interface PageProps {
  /** Names the tab, and is the h1 unless `heading` is given. */
  title: string;
  heading?: ComponentChildren;
  width?: 'narrow' | 'wide';
  /** Takes this game's accent. */
  game?: string;
  children?: ComponentChildren;
}

/** Any page outside a room: a way home, a heading and one column. */
export function Page({ title, heading = title, width, game, children }: PageProps): VNode {
  useTitle(title);
  return (
    <div class={classes('page', width)} data-game={game}>
      <header>
        <a href={href('')} aria-label={t.home}>
          <Logo />
        </a>
        <LanguageSwitch />
      </header>
      <main class="stack">
        <Heading>{heading}</Heading>
        {children}
      </main>
    </div>
  );
}

export function Loading({ children = t.loading }: { children?: ComponentChildren }): VNode {
  return (
    <p class="loading" role="status">
      {children}
    </p>
  );
}
