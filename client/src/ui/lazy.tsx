// Code that loads on demand, and a way out when it does not arrive.

import * as t from '@parlor/shared/messages/ui';
import { type Signal, signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { offline } from '../page/session.ts';
import { Button } from './button.tsx';
import { Loading } from './page.tsx';
import { reloadOnce } from './reload.ts';

export interface Chunk<T> {
  preload(): void;
  /** Starts the download if need be, and draws the calling component again when it is in. */
  use(): T | undefined;
  /** What to show until then. */
  Pending: ComponentType;
}

/** A feature's screens by path, which has no slash in front and may have one `:id`. The server lists these paths too. */
export type Pages = Record<string, ComponentType<{ id: string }>>;

export function chunk<T>(load: () => Promise<{ default: T }>): Chunk<T> {
  const loaded: Signal<T | undefined> = signal();
  const failed = signal(false);
  let started = false;

  function preload(): void {
    if (started) return;
    started = true;
    load().then(
      (module) => {
        loaded.value = module.default;
      },
      () => {
        failed.value = true;
      },
    );
  }

  function use(): T | undefined {
    preload();
    // Browsers may remember a failed import, so only a reload is sure to try again. It leads back into the seat.
    if (failed.value) void reloadOnce();
    return loaded.value;
  }

  function Pending(): VNode {
    if (!failed.value) return <Loading />;
    return (
      <div class="loading stack" role="alert">
        <p>{offline.value ? t.needsNetwork : t.notLoaded}</p>
        <Button onClick={() => location.reload()}>{t.tryAgain}</Button>
      </div>
    );
  }

  return { preload, use, Pending };
}

export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> & { preload(): void } {
  const { preload, use, Pending } = chunk(load);
  function Lazy(props: Props): VNode {
    const Component = use();
    return Component ? <Component {...props} /> : <Pending />;
  }
  return Object.assign(Lazy, { preload });
}
