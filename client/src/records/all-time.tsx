import * as t from '@parlor/shared/messages/records';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useProfile } from '../accounts/identity.ts';
import { href } from '../page/router.ts';
import { state } from '../page/session.ts';
import { bold } from '../ui/markup.tsx';
import { gameName, RatingChange, Stats, tallyStats } from '../ui/record-parts.tsx';
import { WinsByRival } from './wins.tsx';

/** Recording takes a moment, and longer if the store is in trouble. A match without the reader never shows up. */
const WAITS_MS = [300, 700, 1500, 3000, 6000, 12_000, 30_000];

/** The reader's record in this game, once it includes the match just played. */
export default function AllTime({ matchId, game }: { matchId: string; game: string }): VNode | null {
  const { answer, reload } = useProfile(state.value.you?.id ?? null);
  const profile = answer?.ok ? answer.profile : undefined;
  const match = profile?.recent.find(({ id }) => id === matchId);
  const tries = useRef(0);
  useEffect(() => {
    tries.current = 0;
  }, [matchId]);
  useEffect(() => {
    const wait = answer && !match ? WAITS_MS[tries.current++] : undefined;
    const timer = wait && setTimeout(reload, wait);
    return () => clearTimeout(timer);
  }, [answer, matchId]);

  const record = profile?.games[game];
  if (!profile || !match || !record) return null;
  return (
    <section class="card stack" aria-label={t.allTimeRecord}>
      <h2>{t.allTimeIn({ game: gameName(game) })}</h2>
      <Stats stats={tallyStats(record)} />
      <WinsByRival records={[record]} />
      {(match.rating || record.streak > 1) && (
        <p class="row">
          {match.rating && (
            <span>
              {t.ratingOf({ b: bold, rating: match.rating.value })} <RatingChange change={match.rating.change} />
            </span>
          )}
          {record.streak > 1 && <span class="chip">{t.winsInARow({ count: record.streak })}</span>}
        </p>
      )}
      {/* In another tab, so that the player stays in the room. */}
      <p class="records-links">
        <a href={href(`p/${profile.id}`)} target="_blank" rel="noopener">
          {t.yourProfile}
        </a>
        {profile.status === 'guest' && (
          <a href={href('account')} target="_blank" rel="noopener">
            {t.keepRecord}
          </a>
        )}
      </p>
    </section>
  );
}
