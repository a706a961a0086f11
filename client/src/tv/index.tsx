// The big screen: it takes no seat, needs no input and never scrolls. In the host's own window it has their controls too.

import * as t from '@parlor/shared/messages/tv';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { isOver, type MatchProps, type ViewerProps, viewerOf } from '../member/viewer.ts';
import { guestAddress, spoken } from '../page/address.ts';
import { remember } from '../page/storage.ts';
import { useCues } from '../room/cues.ts';
import { useWakeLock } from '../room/device.ts';
import { MatchTitle, Play } from '../room/match/play.tsx';
import { Reactions } from '../room/reactions.tsx';
import { Reconnecting } from '../room/reconnecting.tsx';
import { Reveal, RevealTimer } from '../room/results/reveal.tsx';
import { useRoomLanguage } from '../ui/language.tsx';
import { chunk, lazy } from '../ui/lazy.tsx';
import { Logo, useTitle } from '../ui/page.tsx';
import { PraiseOnly } from '../ui/praise.ts';
import { soundBlocked, soundOn, wakeSound } from '../ui/sound.ts';
import { Ending } from './endings.tsx';
import { isOpen, TvLobby } from './lobby.tsx';
import './tv.css';

const HostBar = lazy(() => import('./host-bar.tsx'));
const music = chunk(() => import('./music/music.ts'));

export default function Tv({ viewer: own }: ViewerProps): VNode {
  // The picture is the same whoever's window it is in.
  const viewer = useMemo(() => viewerOf(own.room, null, own.audience, true), [own]);
  const { room } = viewer;
  const { match } = room;
  const nightOver = match?.phase === 'over' && room.night !== null && isOver(room.night);
  useTitle(room.options.hideCode ? t.title : t.roomTitle(room));
  useRoomLanguage(room.options.language);
  useCues(own);
  useWakeLock();
  const Music = soundOn.value && music.use();
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute('data-tv', true);
    return () => document.documentElement.removeAttribute('data-tv');
  }, []);

  return (
    <div class="tv" data-game={nightOver ? undefined : (match?.game ?? room.next.game)}>
      <header class="tv-bar">
        {nightOver ? (
          <h1 class="match-title">{t.gameNight}</h1>
        ) : match ? (
          <MatchTitle viewer={viewer} match={match} />
        ) : (
          <Logo />
        )}
        {match?.phase === 'reveal' && <RevealTimer match={match} />}
        <div class="tv-corner">
          {match && isOpen(room) && (
            <p>
              <span translate={false}>{spoken(guestAddress())}</span> <b>{room.code}</b>
            </p>
          )}
          <SoundSwitch />
        </div>
        <Reconnecting />
      </header>
      <PraiseOnly.Provider value={room.options.private}>
        {match ? <TvMatch viewer={viewer} match={match} /> : <TvLobby viewer={viewer} />}
      </PraiseOnly.Provider>
      {own.isHost && <HostBar viewer={own} />}
      <Reactions quiet={false} />
      {Music && <Music match={match} />}
    </div>
  );
}

function TvMatch({ viewer, match }: MatchProps): VNode {
  if (match.phase === 'countdown' || match.phase === 'playing') return <Play viewer={viewer} match={match} />;
  if (match.phase === 'reveal') {
    return (
      <main class="tv-reveal">
        <Reveal key={match.round} viewer={viewer} match={match} />
      </main>
    );
  }
  return <Ending viewer={viewer} match={match} />;
}

function SoundSwitch(): VNode {
  const on = soundOn.value;
  const blocked = on && soundBlocked.value;
  useEffect(() => {
    if (on) wakeSound();
  }, [on]);
  function toggle(): void {
    // While the browser holds the sound back, the click itself is what lets it out.
    if (blocked) return;
    soundOn.value = !on;
    remember('tvSound', on ? 'off' : 'on');
  }
  return (
    <button type="button" class="tv-sound" role="switch" aria-label={t.sound} aria-checked={on} onClick={toggle}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={`M3 9h4l5-4v14l-5-4H3z${on ? 'M16 9c2 2 2 4 0 6m3-9c4 4 4 8 0 12' : 'M16 9l6 6m0-6l-6 6'}`} />
      </svg>
      {blocked && <span aria-hidden="true">{t.clickForSound}</span>}
    </button>
  );
}
