import * as t from '@parlor/shared/messages/lobby';
import * as privacy from '@parlor/shared/messages/privacy';
import type { ComponentType, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { StartButton } from '../../member/start-button.tsx';
import { type ViewerProps, waitingFor } from '../../member/viewer.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { classes } from '../../ui/classes.ts';
import { Icon } from '../../ui/icon.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Heading } from '../../ui/page.tsx';
import { Invite } from './invite.tsx';
import { Members } from './members.tsx';
import { NextGame } from './next-game.tsx';
import { SeatButton } from './seat-button.tsx';
import './lobby.css';

export const Teams: ComponentType<ViewerProps> = lazy(() => import('./teams.tsx'));

const FACES = 7;

export function Lobby({ viewer }: ViewerProps): VNode {
  const { room, me, inCharge } = viewer;
  const { locked, approval } = room.options;
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  const invite = (
    <section key="invite" class="card stack lobby-invite" aria-label={t.invitation}>
      {!inCharge && <h2>{t.inviteFriend}</h2>}
      <Invite code={room.code} />
      {/* On the host's phone the list of players is a scroll away, so arrivals show here too. */}
      {inCharge && (
        <p class="lobby-faces" aria-hidden="true">
          {room.members.slice(-FACES).map((member) => (
            <Avatar key={member.id} person={member} />
          ))}
          <span>{me && room.members.length === 1 ? t.justYou : t.here({ count: room.members.length })}</span>
        </p>
      )}
      {room.options.private && <p class="chip">{privacy.privateRoom}</p>}
      {(locked || approval) && (
        <p class="chip">
          <Icon name="lock" /> {locked ? t.locked : t.approval}
        </p>
      )}
    </section>
  );
  const game = (
    <section key="game" class="card stack lobby-game" aria-label={t.nextGame}>
      <NextGame viewer={viewer} />
    </section>
  );
  const people = (
    <section key="people" class="card stack lobby-people">
      <Members viewer={viewer} />
      {(room.teams.length > 0 || (inCharge && room.members.length > 2)) && <Teams viewer={viewer} />}
      {me?.playing && <SeatButton viewer={viewer} />}
    </section>
  );
  return (
    <>
      <Heading class="visually-hidden">{t.room(room)}</Heading>
      {/* The host has people to bring in. A guest has just used the code, and wants to see who is here. */}
      <div class={classes('lobby', inCharge && 'in-charge')}>
        {inCharge ? [invite, game, people] : [people, game, invite]}
      </div>
      <div class="dock">
        {inCharge ? (
          <StartButton viewer={viewer} big icon="play">
            {t.start}
          </StartButton>
        ) : (
          <p>{me?.playing ? waitingFor(viewer) : t.youWatch}</p>
        )}
        {!me?.playing && <SeatButton viewer={viewer} />}
      </div>
    </>
  );
}
