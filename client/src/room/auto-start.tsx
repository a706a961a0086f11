import * as t from '@parlor/shared/messages/open';
import type { VNode } from 'preact';
import { useSecondsLeft } from '../ui/clock.tsx';
import { formatClock } from '../ui/format.ts';

const SERVER_TIME = { offset: 0, pausedAt: null };

export default function AutoStart({ at }: { at: number }): VNode {
  return <p class="watching-note">{t.startsIn({ time: formatClock(1000 * useSecondsLeft(SERVER_TIME, at)) })}</p>;
}
