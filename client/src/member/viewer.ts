import type { GameInfo } from '@parlor/shared/game';
import * as t from '@parlor/shared/messages/room';
import type { Audience, MatchView, MemberView, NightView, RoomView, YouView } from '@parlor/shared/room';
import { teamPerson } from '@parlor/shared/teams';
import { gameInfo } from '../page/game-infos.ts';

/** The room, and who is looking at it. */
export interface Viewer {
  room: RoomView;
  you: YouView | null;
  audience: Audience;
  tv: boolean;
  /** Undefined for a spectator who never took a seat. */
  me: MemberView | undefined;
  /** The reader's id on a scoreboard: their team's, if they have one. */
  sideId: string | undefined;
  isHost: boolean;
  /** The host or the stand-in. */
  inCharge: boolean;
  /** Whom everyone is waiting for. */
  leader: MemberView | undefined;
}

export interface ViewerProps {
  viewer: Viewer;
}

export interface MatchProps extends ViewerProps {
  match: MatchView;
}

export function viewerOf(room: RoomView, you: YouView | null, audience: Audience, tv: boolean): Viewer {
  const member = (id: string | null | undefined) => room.members.find((each) => each.id === id);
  const me = member(you?.id);
  const isHost = you !== null && you.id === room.hostId;
  const inCharge = isHost || (you !== null && you.id === room.standInId);
  return {
    room,
    you,
    audience,
    tv,
    me,
    sideId: me?.team === undefined ? me?.id : teamPerson(me.team).id,
    isHost,
    inCharge,
    leader: member(room.standInId ?? room.hostId),
  };
}

/** The TV hides a player's own hand, so a host who is in a match must finish it first. */
export function canHostOnTv({ isHost, me, room: { match } }: Viewer): boolean {
  return isHost && (!me?.playing || !match || match.finished);
}

/** A server newer than this page may name a game that it lacks, until the page has reloaded. */
export function infoOf(id: string): GameInfo {
  return gameInfo(id) ?? { id, name: id, tagline: '', defaults: {}, bests: {} };
}

export function roundLabel({ number, rounds }: MatchView): string | null {
  if (rounds === 1) return null;
  return rounds === null ? t.round({ number }) : t.roundOf({ number, rounds });
}

export function isOver(night: NightView): boolean {
  return night.played >= night.games.length;
}

/** What everyone but the leader is told between games. */
export function waitingFor({ leader, room: { night, match, next } }: Viewer): string {
  if (!leader) return t.noHostYet;
  if (match && night && !isOver(night)) return t.isNext({ game: infoOf(next.game).name, name: leader.name });
  return match ? t.waitingToChoose(leader) : t.waitingToBegin(leader);
}
