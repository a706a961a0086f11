import * as t from '@parlor/shared/messages/room';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { gameChunk } from '../games/index.ts';
import type { ViewerProps } from '../member/viewer.ts';
import { recall } from '../page/storage.ts';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { chunk, lazy } from '../ui/lazy.tsx';
import { Logo, useTitle } from '../ui/page.tsx';
import { useCues } from './cues.ts';
import { useVisualViewport, useWakeLock } from './device.ts';
import { Lobby } from './lobby/lobby.tsx';
import { Knocks } from './menu/knocks.tsx';
import { MenuSettings } from './menu/lazy-settings.ts';
import { Reactions, ReactionsButton } from './reactions.tsx';
import { Reconnecting } from './reconnecting.tsx';
import './room.css';

const matchFrame = chunk(() => import('./match/index.ts'));
const Results = lazy(() => import('./results/index.tsx'));
const Pairing = lazy(() => import('./lobby/pairing.tsx'));
const OthersWaiting = lazy(() => import('./lobby/others-waiting.tsx'));
const AutoStart = lazy(() => import('./auto-start.tsx'));
const Menu = lazy(() => import('./menu/index.tsx'));

/** A room on a phone or a laptop. */
export function Room({ viewer }: ViewerProps): VNode {
  const { room, you } = viewer;
  const { match } = room;
  const [menu, setMenu] = useState(false);
  const inPlay = match?.phase === 'countdown' || match?.phase === 'playing';
  const knocks = you?.knocks.length ?? 0;
  useTitle(t.room(room));
  useCues(viewer);
  useWakeLock();
  useVisualViewport();
  // Nobody should miss the start of a game behind the menu.
  const starting = match?.phase === 'countdown';
  useEffect(() => {
    if (starting) setMenu(false);
  }, [starting]);
  // Leaving is in the menu, and must work once the connection has gone.
  useEffect(Menu.preload, []);
  // Fetched during the countdown, while nobody is waiting for them.
  if (match) for (const part of [gameChunk(match.game), Results, MenuSettings]) part.preload();
  // Moves from a match that has gone may still have to be sent, or accounted for.
  const frame = (match || recall('moves', 'sessionStorage')) && matchFrame.use();

  return (
    <div class={classes('room', inPlay && 'in-play')} data-game={match?.game ?? room.next.game}>
      <header class="room-bar">
        {match && frame ? <frame.MatchTitle viewer={viewer} match={match} /> : <Logo />}
        <div class="room-tools">
          {room.options.reactions && <ReactionsButton />}
          <Button
            kind="quiet"
            icon="menu"
            aria-label={t.menu({ knocks })}
            aria-haspopup="dialog"
            data-badge={knocks || undefined}
            onClick={() => setMenu(true)}
          />
        </div>
        {room.startsAt !== null && <AutoStart at={room.startsAt} />}
        <Reconnecting />
      </header>
      {frame && <frame.LostMoves code={room.code} />}
      {match && room.pairing === 'waiting' && <OthersWaiting viewer={viewer} />}
      {match && inPlay ? (
        frame ? (
          <frame.Play viewer={viewer} match={match} />
        ) : (
          <main class="room-main">
            <matchFrame.Pending />
          </main>
        )
      ) : (
        <main class="room-main">
          <Knocks viewer={viewer} />
          {match ? (
            <Results key={match.round} viewer={viewer} match={match} />
          ) : room.pairing === 'waiting' ? (
            <Pairing viewer={viewer} />
          ) : (
            <Lobby viewer={viewer} />
          )}
        </main>
      )}
      {menu && <Menu viewer={viewer} onClose={() => setMenu(false)} />}
      <Reactions quiet={inPlay} />
    </div>
  );
}
