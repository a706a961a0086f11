// After a round: the reveal, and after the last one the podium above it.

import * as classReport from '@parlor/shared/messages/class-report';
import * as t from '@parlor/shared/messages/results';
import * as teams from '@parlor/shared/messages/teams';
import type { MatchView } from '@parlor/shared/room';
import { peopleIn } from '@parlor/shared/teams';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { ChallengeButton } from '../../challenges/challenge-button.tsx';
import { ActButton } from '../../member/act-button.tsx';
import { StartButton } from '../../member/start-button.tsx';
import { infoOf, isOver, type MatchProps, waitingFor } from '../../member/viewer.ts';
import { href } from '../../page/router.ts';
import { mayHost } from '../../page/site.ts';
import { Awards } from '../../ui/awards.tsx';
import { Button } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { formatTally } from '../../ui/format.ts';
import { lazy } from '../../ui/lazy.tsx';
import { prefersStillness } from '../../ui/motion.ts';
import { Standings } from '../../ui/standings.tsx';
import { SeatButton } from '../lobby/seat-button.tsx';
import { EndNight } from '../night/end-night.tsx';
import { LeadChanges } from '../night/lead-changes.tsx';
import { Recap } from '../night/recap.tsx';
import { useRetelling } from '../night/retelling.ts';
import { Scoreboard } from '../night/scoreboard.tsx';
import { tiebreakNote } from '../night/scoring-notes.tsx';
import { Finale, matchPlaces } from './finale.tsx';
import { NextBot } from './next-bot.tsx';
import { HostTools, isAveraged, Reveal, RevealTimer } from './reveal.tsx';
import './results.css';

const AttemptEnd = lazy(() => import('./attempt-end.tsx'));
const MissedWords = lazy(() => import('../../reports/missed-words.tsx'));
const KeepGroup = lazy(() => import('../../groups/keep-group.tsx'));
const AllTime = lazy(() => import('../../records/all-time.tsx'));

export default function Results({ viewer, match }: MatchProps): VNode {
  const over = match.phase === 'over';
  // Whoever played alone came for the round itself, and not for a table of one.
  const alone = peopleIn(match).length === 1 && !viewer.room.night;
  const review = useRef<HTMLHeadingElement>(null);
  function goToReview(): void {
    review.current?.focus({ preventScroll: true });
    review.current?.scrollIntoView({ behavior: prefersStillness() ? 'auto' : 'smooth' });
  }
  useEffect(() => {
    if (match.phase) scrollTo(0, 0);
  }, [match.phase]);
  // A phone that named the champion at once would spoil the TV's story.
  const { leg } = useRetelling(match, viewer.room.night);
  const [skipped, setSkipped] = useState(false);
  if (over && viewer.room.challenge) return <AttemptEnd viewer={viewer} match={match} />;
  if (leg && !skipped) return <Recap leg={leg} youId={viewer.sideId} onSkip={() => setSkipped(true)} />;
  return (
    <>
      {over && (
        <div class={classes('finale-frame', alone && 'alone')}>
          <div class="finale-side">
            <Finale viewer={viewer} match={match} />
            <NextBot viewer={viewer} match={match} />
            {match.seats.some(({ id }) => id === viewer.me?.id) && <ChallengeButton match={match} />}
            {canKeep(viewer) && <KeepGroup viewer={viewer} />}
            {!alone && match.result && (
              <Button kind="quiet" icon="down" onClick={goToReview}>
                {match.number > 1 ? t.lookOverLast : t.lookOver}
              </Button>
            )}
          </div>
          {!alone && <Stats viewer={viewer} match={match} />}
        </div>
      )}
      {match.result && (
        <section class="review-frame" aria-label={t.results}>
          {over && (
            <h2 ref={review} tabIndex={-1}>
              {match.number > 1 ? t.lastRound : t.wholeRound}
            </h2>
          )}
          {viewer.inCharge && <HostTools match={match} />}
          <Reveal viewer={viewer} match={match} />
        </section>
      )}
      {over && match.number > 0 && (
        <div class="results-extras">
          {alone && <Stats viewer={viewer} match={match} />}
          <Records viewer={viewer} match={match} />
        </div>
      )}
      <div class="dock">
        {over ? <WhatNext viewer={viewer} match={match} /> : <Skip viewer={viewer} match={match} />}
      </div>
    </>
  );
}

/** A host is offered it at the end of a night with friends. In a circle's room, anyone can ask for its link. */
function canKeep({ room, me, isHost }: MatchProps['viewer']): boolean {
  if (!me || (room.night && !isOver(room.night))) return false;
  if (room.group) return room.group === 'circle';
  const isParty = !room.options.listed && !room.pairing;
  return isHost && mayHost.value && isParty && room.night !== null && room.members.filter(({ bot }) => !bot).length > 1;
}

function Stats({ viewer, match }: MatchProps): VNode {
  const { room, me, sideId } = viewer;
  const averaged = isAveraged(match);
  const tiebreak = tiebreakNote(match);
  return (
    <div class="stack">
      {room.night && (
        <section class="card stack">
          <Scoreboard night={room.night} match={match} youId={sideId} />
          <EndNight viewer={viewer} />
          {isOver(room.night) && <LeadChanges night={room.night} />}
        </section>
      )}
      {match.number > 0 && (
        <section class="card stack">
          <h2>{t.scoresIn({ game: infoOf(match.game).name })}</h2>
          <Standings label={t.finalScores} places={matchPlaces(match)} tallies={match.rounds !== 1} youId={sideId} />
          {averaged && <p class="hint">{teams.fair}</p>}
          {averaged && <h3>{teams.players}</h3>}
          {averaged && <Standings label={teams.players} places={matchPlaces(match, false)} youId={me?.id} />}
          {!room.night && tiebreak && <p class="hint">{tiebreak}</p>}
          <Awards match={match} />
        </section>
      )}
    </div>
  );
}

function Records({ viewer, match }: MatchProps): VNode {
  const { me } = viewer;
  const played = match.seats.some(({ id }) => id === me?.id);
  return (
    <div class="stack">
      {me && played && (
        <>
          {'source' in match.settings && <MissedWords key={match.id} matchId={match.id} />}
          <section class="card">
            <h2>{t.inThisRoom}</h2>
            <p>{formatTally(me.tally)}</p>
          </section>
          {!viewer.room.options.private && !viewer.room.group && <AllTime matchId={match.id} game={match.game} />}
        </>
      )}
      <a class="button" href={href(`m/${match.id}`)}>
        {t.replay}
      </a>
      {viewer.isHost && me?.playing && <ReportLink match={match} />}
      {me?.playing && <SeatButton viewer={viewer} />}
    </div>
  );
}

function ReportLink({ match }: { match: MatchView }): VNode {
  return (
    <a class="button" href={href(`m/${match.id}/report`)}>
      {classReport.report}
    </a>
  );
}

function Skip({ viewer, match }: MatchProps): VNode {
  const paused = match.clock.pausedAt !== null;
  return (
    <>
      <RevealTimer match={match} />
      {viewer.inCharge && paused && (
        <ActButton icon="play" action={{ type: 'resume' }}>
          {t.resume}
        </ActButton>
      )}
      {viewer.inCharge && <SkipButton match={match} />}
    </>
  );
}

export function SkipButton({ match }: { match: MatchView }): VNode {
  const waits = match.held && match.until === null;
  const next = match.phase === 'countdown' ? t.startNow : match.finished ? t.finalScores : t.nextRound;
  return (
    <ActButton kind={waits ? 'primary' : undefined} icon="next" action={{ type: 'skip', round: match.round }}>
      {waits ? next : t.skip}
    </ActButton>
  );
}

export function WhatNext({ viewer, match }: MatchProps): VNode {
  const { room, me, inCharge } = viewer;
  const goesOn = room.night && !isOver(room.night);
  const next = infoOf(room.next.game).name;
  return (
    <>
      {inCharge ? (
        <>
          <StartButton viewer={viewer} big>
            {goesOn ? t.next({ game: next }) : t.playAgain}
          </StartButton>
          <ActButton big action={{ type: 'lobby' }}>
            {t.lobby}
          </ActButton>
        </>
      ) : (
        <p>{waitingFor(viewer)}</p>
      )}
      {viewer.tv && viewer.isHost && canKeep(viewer) && <KeepGroup viewer={viewer} />}
      {/* A host who sat out is here for this. */}
      {viewer.isHost && !me?.playing && !viewer.tv && match.number > 0 && <ReportLink match={match} />}
      {!me?.playing && !viewer.tv && !(viewer.isHost && room.options.private) && <SeatButton viewer={viewer} />}
    </>
  );
}
