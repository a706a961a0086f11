// The host's controls under the TV's picture, for a room with one computer and a projector.

import * as roomTexts from '@parlor/shared/messages/room';
import * as t from '@parlor/shared/messages/tv';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { act } from '../member/act.ts';
import { ActButton } from '../member/act-button.tsx';
import { StartButton } from '../member/start-button.tsx';
import type { ViewerProps } from '../member/viewer.ts';
import { NextGame } from '../room/lobby/next-game.tsx';
import Menu from '../room/menu/index.tsx';
import { MenuSettings } from '../room/menu/lazy-settings.ts';
import { SkipButton, WhatNext } from '../room/results/index.tsx';
import { HostTools } from '../room/results/reveal.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';

export default function HostBar({ viewer }: ViewerProps): VNode {
  const [open, setOpen] = useState<'games' | 'menu' | null>(null);
  const close = (): void => setOpen(null);
  const knocks = viewer.you?.knocks.length ?? 0;
  useEffect(MenuSettings.preload, []);
  // Everyone can see this window, so it cannot hold a hand.
  const playing = viewer.me?.playing;
  useEffect(() => {
    if (playing) void act({ type: 'setPlaying', playing: false });
  }, [playing]);
  return (
    <section class="tv-host" aria-label={t.controls}>
      <Controls viewer={viewer} />
      {!viewer.room.match && <Button onClick={() => setOpen('games')}>{t.chooseGames}</Button>}
      <Button icon="menu" aria-haspopup="dialog" onClick={() => setOpen('menu')}>
        {roomTexts.menu({ knocks })}
      </Button>
      {open === 'menu' && <Menu viewer={viewer} onClose={close} />}
      {open === 'games' && (
        <Dialog title={t.chooseGames} onClose={close}>
          <NextGame viewer={viewer} />
        </Dialog>
      )}
    </section>
  );
}

function Controls({ viewer }: ViewerProps): VNode {
  const { match } = viewer.room;
  if (!match) {
    return (
      <StartButton viewer={viewer} icon="play">
        {t.start}
      </StartButton>
    );
  }
  if (match.phase === 'over') return <WhatNext viewer={viewer} match={match} />;
  const paused = match.clock.pausedAt !== null;
  return (
    <>
      {(match.phase === 'reveal' || match.held) && <SkipButton match={match} />}
      <HostTools key={match.round} match={match} />
      <ActButton key="pause" icon={paused ? 'play' : 'pause'} action={{ type: paused ? 'resume' : 'pause' }}>
        {paused ? t.resume : t.pause}
      </ActButton>
    </>
  );
}
