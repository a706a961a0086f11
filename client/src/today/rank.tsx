import * as t from '@parlor/shared/messages/today';
import type { VNode } from 'preact';

/** Each from this share of the common words. */
const RANKS = [
  ['beginner', 0],
  ['seeker', 0.1],
  ['collector', 0.25],
  ['expert', 0.45],
  ['master', 0.7],
  ['perfect', 1],
] as const;

interface Words {
  found: number;
  of: number;
}

export function rankOf({ found, of }: Words): string {
  return t.ranks[(RANKS.findLast(([, share]) => found >= share * of) ?? RANKS[0])[0]];
}

export function RankBar(words: Words): VNode {
  const { found, of } = words;
  const next = RANKS.find(([, share]) => found < share * of);
  return (
    <div class="today-rank">
      <p role="status">
        <b>{rankOf(words)}</b> {t.wordsFound(words)}
      </p>
      {next && <p class="hint">{t.nextRank({ count: Math.ceil(next[1] * of) - found, rank: t.ranks[next[0]] })}</p>}
      <span style={{ '--share': found / Math.max(1, of) }}>
        {RANKS.slice(1, -1).map(([name, share]) => (
          <i key={name} style={{ left: `${100 * share}%` }} />
        ))}
      </span>
    </div>
  );
}
