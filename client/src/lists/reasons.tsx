import * as t from '@parlor/shared/messages/lists';
import type { Skipped } from '@parlor/shared/word-list';
import type { VNode } from 'preact';
import './word-list.css';

interface ReasonsProps {
  title: string;
  label: string;
  items: Skipped[];
  /** Of which `items` are the first. */
  count: number;
}

/** Entries that were left out, each with why. A few are shown at once, and more are folded away. */
export function Reasons({ title, label, items, count }: ReasonsProps): VNode | null {
  if (count === 0) return null;
  return (
    <details class="word-list-skipped" open={count <= 5}>
      <summary>{title}</summary>
      <ul class="word-list-reasons" aria-label={label}>
        {items.map(({ text, why }, at) => (
          <li key={at}>
            <bdi>{text}</bdi> <span class="muted">{why.message}</span>
          </li>
        ))}
      </ul>
      {count > items.length && items.length > 0 && <p class="hint">{t.onlyFirst({ count: items.length })}</p>}
    </details>
  );
}
