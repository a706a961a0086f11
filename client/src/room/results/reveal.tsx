import * as t from '@parlor/shared/messages/results';
import type { MatchView, RoundResult } from '@parlor/shared/room';
import { hasTeams, isListed } from '@parlor/shared/teams';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { gameChunk } from '../../games/index.ts';
import type { MatchProps } from '../../member/viewer.ts';
import { announce } from '../../page/announce.ts';
import { useMatchNow } from '../../ui/clock.tsx';
import { prefersStillness } from '../../ui/motion.ts';
import { ProgressStrip } from '../../ui/progress-strip.tsx';
import { TeamTotals } from './team-totals.tsx';
import './reveal.css';

/** The end of a reveal is left for looking at the whole of it. */
const UNFOLDING_SHARE = 0.85;
/** The running totals would give the round away if they moved any sooner. */
const TOTALS_MOVE_AT = 0.6;

/** From 0 to 1 through the reveal, by the server's clock, and so the same on every screen. */
function useElapsed({ phase, clock, since, until }: MatchView, everyMs: number): number {
  const running = phase === 'reveal' && until !== null;
  const now = useMatchNow(clock, running ? everyMs : Infinity);
  return running ? Math.min(1, Math.max(0, (now - since) / Math.max(1, until - since))) : 1;
}

/** Whether people played for themselves, and their teams got their averages. */
export function isAveraged({ seats, players }: MatchView): boolean {
  return hasTeams(seats) && !players.some((seat) => seats[seat]?.isTeam);
}

export function Reveal({ viewer, match }: MatchProps): VNode | null {
  const { use, Pending } = gameChunk(match.game);
  const screens = use();
  const progress = Math.min(1, useElapsed(match, prefersStillness() ? 250 : 50) / UNFOLDING_SHARE);
  const seat = viewer.you?.seat ?? null;
  const { result } = match;
  const scored = progress >= (screens?.totalsAt ?? TOTALS_MOVE_AT);

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  const own = match.phase === 'reveal' && scored ? result?.scores.find((score) => score.seat === seat) : undefined;
  const verdict = own && t.verdict(own);
  useEffect(() => {
    if (verdict) announce(verdict);
  }, [verdict]);

  if (!result) return null;
  return (
    <>
      {match.phase === 'reveal' && (
        <h2 class="visually-hidden" ref={heading} tabIndex={-1}>
          {t.roundOver}
        </h2>
      )}
      <div class="review">
        {screens ? (
          <screens.Review
            language={match.language}
            settings={match.settings}
            seats={match.seats}
            result={result}
            seat={seat}
            progress={progress}
            tv={viewer.tv}
          />
        ) : (
          <Pending />
        )}
      </div>
      {match.phase === 'reveal' && isAveraged(match) && !match.cooperative && (
        <TeamTotals match={match} scored={progress === 1} />
      )}
      {match.phase === 'reveal' && match.rounds !== 1 && !viewer.tv && !isAveraged(match) && (
        <Totals match={match} pending={scored ? null : result} youId={viewer.sideId} />
      )}
    </>
  );
}

function Totals({ match, pending, youId }: { match: MatchView; pending: RoundResult | null; youId?: string }): VNode {
  const withheld = new Map(pending?.scores.map(({ seat, points }) => [seat, points]));
  const entries = match.seats
    .map((person, seat) => ({ person, value: person.points - (withheld.get(seat) ?? 0), you: person.id === youId }))
    .filter(({ person }) => isListed(person, hasTeams(match.seats)))
    .sort((a, b) => b.value - a.value)
    .map((entry) => ({ ...entry, label: t.inAll({ points: entry.value }) }));
  return (
    <div class="totals">
      <h2>{t.totals}</h2>
      <ProgressStrip entries={entries} />
    </div>
  );
}

export function HostTools({ match }: { match: MatchView }): VNode | null {
  const Tools = gameChunk(match.game).use()?.HostTools;
  return Tools && match.result ? <Tools match={match} review={match.result.review} /> : null;
}

/** Shows that the next thing is on its way, and how soon. */
export function RevealTimer({ match }: { match: MatchView }): VNode {
  const elapsed = useElapsed(match, 250);
  const coming = match.finished ? t.scoresComing : t.roundComing;
  const waiting = match.held ? t.hostDecides : match.until === null && t.waitingForPlayers;
  const held = match.clock.pausedAt !== null ? t.paused : waiting;
  return (
    <p class="reveal-timer" style={{ '--elapsed': elapsed }}>
      {held || coming}
    </p>
  );
}
