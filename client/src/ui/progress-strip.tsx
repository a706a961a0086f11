import * as t from '@parlor/shared/messages/ui';
import type { ComponentChildren, VNode } from 'preact';
import { Avatar, absence, type Someone } from './avatar.tsx';
import { classes } from './classes.ts';
import './progress-strip.css';

export interface Progress {
  person: Someone;
  /** Short: a count, a tick, a few pips. */
  value: ComponentChildren;
  /** What a screen reader says in place of `value`, such as "3 words". */
  label: string;
  you?: boolean;
  /** `active` marks whose turn it is. Say the same in `value` or `label`. */
  state?: 'active' | 'done' | 'out';
}

interface ProgressStripProps {
  /** Those who matter most first: a TV shows only so many by name. */
  entries: Progress[];
  /** `row` is one line that scrolls sideways. `panel` fills a box whose height you set, denser as players multiply. */
  layout?: 'row' | 'panel';
}

const ROOMY = 8;
/** A whole class. */
const NAMED = 36;

/** How everyone is getting on, for 2 players or 100. */
export function ProgressStrip({ entries, layout = 'row' }: ProgressStripProps): VNode {
  const density = entries.length <= ROOMY ? 'roomy' : entries.length <= NAMED ? 'tight' : 'crowd';
  const shown = layout === 'row' ? entries.toSorted((a, b) => Number(!!b.you) - Number(!!a.you)) : entries;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <ul class={classes('progress-strip', `as-${layout}`, density)} aria-label={t.players} tabIndex={0}>
      {shown.map(({ person, value, label, you, state }) => (
        <li key={person.look} class={classes(you && 'you')} data-state={state}>
          <Avatar person={person} />
          <bdi>{you ? t.you : person.name}</bdi>
          <b aria-hidden="true">{value}</b>
          <span class="visually-hidden">: {[label, absence(person)].filter(Boolean).join(', ')}</span>
        </li>
      ))}
    </ul>
  );
}
