// A round in play, from its countdown on: the same on a phone and on a TV.

import * as t from '@parlor/shared/messages/match';
import type { MatchView } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Summary } from '../../games/game-notes.tsx';
import { gameChunk } from '../../games/index.ts';
import { ActButton } from '../../member/act-button.tsx';
import { infoOf, type MatchProps, roundLabel } from '../../member/viewer.ts';
import { Clock, LastSeconds, useSecondsLeft } from '../../ui/clock.tsx';
import { Icon } from '../../ui/icon.tsx';
import { chunk, lazy } from '../../ui/lazy.tsx';
import { sound } from '../../ui/sound.ts';
import { Tile, TileWord } from '../../ui/tile.tsx';
import { sendMove } from './moves.ts';
import './play.css';

const Briefing = lazy(() => import('./briefing.tsx'));
const rivals = chunk(() => import('../../challenges/rivals.tsx'));
const TeamNote = lazy(() => import('./team-note.tsx'));

const ADDED_SHOWN_MS = 4000;

/** What the host has just added, for a moment. It takes the round's place in the bar, and so covers nothing. */
function useAddedSeconds({ addedSeconds }: MatchView): number {
  const [known, setKnown] = useState(addedSeconds);
  useEffect(() => {
    const timer = setTimeout(() => setKnown(addedSeconds), addedSeconds > known ? ADDED_SHOWN_MS : 0);
    return () => clearTimeout(timer);
  }, [addedSeconds]);
  return addedSeconds - known;
}

/** The game, the round and the clock, for the bar at the top. */
export function MatchTitle({ viewer, match }: MatchProps): VNode {
  const watching = match.phase === 'playing' && !viewer.tv && (viewer.you?.seat ?? null) === null;
  const waitsFor = viewer.room.night && !match.seats.some(({ id }) => id === viewer.me?.id) ? 'game' : 'round';
  const until = Math.min(match.until ?? Infinity, match.lastCall ?? Infinity);
  const { challenge } = viewer.room;
  const Rivals = challenge && rivals.use();
  const timed = match.phase === 'playing' && until < Infinity;
  const added = useAddedSeconds(match);
  return (
    <>
      <h1 class="match-title">
        {infoOf(match.game).name}{' '}
        {added > 0 ? (
          <small class="time-added">{t.added({ seconds: added })}</small>
        ) : (
          match.phase !== 'over' && <small>{roundLabel(match)}</small>
        )}
      </h1>
      {timed && <Clock clock={match.clock} until={until} />}
      {timed && <LastSeconds clock={match.clock} until={until} />}
      {match.lastCall !== null && !viewer.tv && <p class="watching-note">{t.lastCall}</p>}
      {viewer.room.teams.length > 0 &&
        !watching &&
        !match.cooperative &&
        (match.phase === 'countdown' || match.phase === 'playing') && <TeamNote viewer={viewer} match={match} />}
      {Rivals && <Rivals challenge={challenge} match={match} />}
      {watching && (
        <p class="watching-note">
          <Icon name="eye" /> {viewer.me?.playing ? t.inFromNext({ next: waitsFor }) : t.watching}
        </p>
      )}
    </>
  );
}

export function Play({ viewer, match }: MatchProps): VNode {
  const { room, you, tv } = viewer;
  const stage = useRef<HTMLElement>(null);
  const { use, Pending } = gameChunk(match.game);
  const screens = use();
  const paused = match.clock.pausedAt !== null;
  // A pause takes the views away. The round stays mounted on its last ones, out of sight, and so keeps what is half done.
  const last = useRef({ round: match.round, view: match.view, own: you?.own ?? null });
  if (!paused || last.current.round !== match.round) {
    last.current = { round: match.round, view: match.view, own: you?.own ?? null };
  }
  const { view, own } = last.current;

  const waitsForTeammate = match.movers.length > 0 && !match.movers.some((seat) => match.seats[seat]?.id === you?.id);

  const focused = useRef<HTMLElement | null>(null);
  const scene = `${match.round} ${match.phase} ${paused} ${!!screens}`;
  useEffect(() => {
    const active = document.activeElement;
    if (active !== document.body && active !== stage.current && !active?.closest('[data-paused]')) return;
    (!paused && focused.current?.isConnected ? focused.current : stage.current)?.focus({ preventScroll: true });
  }, [scene]);

  return (
    <main class="stage" ref={stage} tabIndex={-1}>
      {view !== null && screens && (
        <div
          key={match.round}
          class="round-frame"
          data-paused={paused || undefined}
          onFocusIn={({ target }) => {
            focused.current = target as HTMLElement;
          }}
        >
          <screens.Round
            match={match}
            view={view}
            seat={waitsForTeammate ? null : (you?.seat ?? null)}
            own={own}
            tv={tv}
            play={(move, label) => sendMove(room.code, match.round, move, label)}
          />
        </div>
      )}
      {paused ? (
        <Paused viewer={viewer} match={match} />
      ) : match.held ? (
        <Briefing viewer={viewer} match={match} />
      ) : view === null ? (
        <Countdown match={match} />
      ) : (
        !screens && <Pending />
      )}
    </main>
  );
}

function Countdown({ match }: { match: MatchView }): VNode {
  const count = Math.min(3, Math.max(1, useSecondsLeft(match.clock, match.until ?? Infinity)));
  useEffect(() => {
    if (count) sound('tick');
  }, [count]);
  return (
    <div class="interlude">
      <h2>{t.getReady}</h2>
      <Tile key={count} tone="selected" class="countdown">
        {count}
      </Tile>
      <p>{infoOf(match.game).tagline}</p>
      <Summary choice={match} />
    </div>
  );
}

function Paused({ viewer }: MatchProps): VNode {
  return (
    <div class="interlude">
      <h2 class="paused">
        <TileWord word={t.paused} />
      </h2>
      <p>{t.pausedNote}</p>
      {viewer.inCharge && (
        <ActButton kind="primary" big icon="play" action={{ type: 'resume' }}>
          {t.resume}
        </ActButton>
      )}
    </div>
  );
}
