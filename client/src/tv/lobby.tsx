import * as figures from '@parlor/shared/messages/figures';
import * as teams from '@parlor/shared/messages/teams';
import * as t from '@parlor/shared/messages/tv';
import type { RoomView } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { GameArt } from '../games/game-art.tsx';
import { Summary } from '../games/game-notes.tsx';
import { hostedTvPath } from '../member/entry.ts';
import { infoOf, type ViewerProps, waitingFor } from '../member/viewer.ts';
import { guestAddress, invitationLink, spoken } from '../page/address.ts';
import { href } from '../page/router.ts';
import { RoomCode } from '../room/lobby/invite.tsx';
import { Avatar } from '../ui/avatar.tsx';
import { classes } from '../ui/classes.ts';
import { listNames } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { CLASS_SIZE, PlayerGrid } from '../ui/player-grid.tsx';
import { Qr } from '../ui/qr.tsx';
import './lobby.css';

/** In rem: the space for the players, and the least that a letter, a face and a line of it need. */
const SPACE = { width: 33, height: 17, letter: 0.52, face: 2, line: 1.4 };
/** With more, a face beside each name fits better than one above it. */
const PORTRAITS = 16;

/** Cells as wide as the longest name needs. Where there is no room for all, they take pages. */
function layoutFor(names: string[]): { portraits: boolean; columns: number; most: number } {
  const width = SPACE.letter * Math.max(4, ...names.map(({ length }) => length));
  const across = Math.floor(SPACE.width / (1.25 * width + 0.5));
  if (names.length <= Math.min(PORTRAITS, 3 * across)) return { portraits: true, columns: across, most: PORTRAITS };
  const columns = Math.max(1, Math.floor(SPACE.width / (SPACE.face + width)));
  return { portraits: false, columns, most: Math.min(CLASS_SIZE, columns * Math.floor(SPACE.height / SPACE.line)) };
}

export function isOpen({ options }: RoomView): boolean {
  return !options.hideCode && !options.locked;
}

export function TvLobby({ viewer }: ViewerProps): VNode {
  const { room, audience } = viewer;
  const players = room.members.filter(({ playing }) => playing).sort((a, b) => (a.team ?? 0) - (b.team ?? 0));
  const watching = audience.count + room.members.length - players.length;
  const { portraits, columns, most } = layoutFor(players.map(({ name }) => name));
  // Where it takes pages, the latest arrivals come first: it is how they know that they are in.
  const cells = (players.length > most ? players.toReversed() : players).map((player) => ({
    key: player.id,
    content: (
      <div class={classes('tv-person', portraits && 'portrait')} style={{ '--letters': player.name.length }}>
        <Avatar person={player} />
        <bdi>{player.name}</bdi>
      </div>
    ),
  }));
  const info = infoOf(room.next.game);
  const { night } = room;
  const at = night ? night.played % night.games.length : 0;
  const later = night?.games.slice(at + 1).map(({ game }) => infoOf(game).name) ?? [];
  return (
    <main class="tv-lobby">
      {isOpen(room) ? (
        <section class="card tv-invite">
          <h1>{t.goTo({ address: <b translate={false}>{spoken(guestAddress())}</b> })}</h1>
          <RoomCode code={room.code} />
          <Qr link={invitationLink(room.code)} />
        </section>
      ) : (
        <section class="card tv-invite closed">
          <Icon name="lock" />
          <h1>{room.options.locked ? t.locked : t.askForCode}</h1>
        </section>
      )}
      <section class="tv-people">
        <h2>
          {players.length > 0 ? figures.players({ count: players.length }) : t.nobody}
          {room.teams.length > 0 && <small> {teams.count({ count: room.teams.length })}</small>}
          {watching > 0 && <small> {t.watching({ count: watching })}</small>}
        </h2>
        <PlayerGrid label={t.players} cells={cells} shape={portraits ? 1.2 : 6} most={most} mostColumns={columns} />
        <p class="muted">
          {waitingFor(viewer)} {!viewer.leader && <a href={href(hostedTvPath(room.code))}>{t.hostHere}</a>}
        </p>
      </section>
      <section class="card tv-next">
        <GameArt game={info} />
        <div>
          <h2>
            {info.name}
            {night && <small> {t.nightProgress({ number: at + 1, games: night.games.length })}</small>}
          </h2>
          <p class="hint">{later.length > 0 ? t.later({ games: listNames(later) }) : info.tagline}</p>
          <Summary choice={room.next} />
        </div>
      </section>
    </main>
  );
}
