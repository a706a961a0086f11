// What is said, sounded and felt when the room changes.

import * as t from '@parlor/shared/messages/room';
import { useEffect, useRef } from 'preact/hooks';
import { infoOf, roundLabel, type Viewer } from '../member/viewer.ts';
import { announce } from '../page/announce.ts';
import { recall } from '../page/storage.ts';
import { toast } from '../page/toast.tsx';
import { listNames } from '../ui/format.ts';
import { vibrate } from '../ui/haptics.ts';
import { sound, soundOn } from '../ui/sound.ts';

export function useCues(viewer: Viewer): void {
  const { tv } = viewer;
  useEffect(() => {
    soundOn.value = tv ? recall('tvSound') !== 'off' : recall('sound') === 'on';
  }, [tv]);

  const last = useRef(viewer);
  useEffect(() => {
    cuePeople(last.current, viewer);
    cueMatch(last.current, viewer);
    last.current = viewer;
  }, [viewer]);
}

function newNames(before: readonly { id: string }[], after: readonly { id: string; name: string }[]): string | null {
  if (before === after) return null;
  const known = new Set(before.map(({ id }) => id));
  const names = after.filter(({ id }) => !known.has(id)).map(({ name }) => name || t.aTv);
  return names.length > 0 ? listNames(names) : null;
}

function standsIn({ inCharge, isHost }: Viewer): boolean {
  return inCharge && !isHost;
}

function cuePeople(before: Viewer, now: Viewer): void {
  const joined = newNames(before.room.members, now.room.members);
  const left = newNames(now.room.members, before.room.members);
  const knocking = newNames(before.you?.knocks ?? [], now.you?.knocks ?? []);
  if (now.room.match?.phase !== 'playing') {
    if (joined) sound('join');
    if (joined) announce(t.joined({ names: joined }));
    if (left) announce(t.left({ names: left }));
  }
  if (knocking) announce(t.knocking({ names: knocking }));
  if (now.isHost && !before.isHost) toast(t.nowHost);
  else if (standsIn(now) && !standsIn(before)) toast(t.standingIn);
  if (now.me && before.me && !now.isHost && JSON.stringify(now.me.handicap) !== JSON.stringify(before.me.handicap)) {
    toast(t.handicapChanged);
  }
  if (now.me && before.me && now.me.name !== before.me.name) toast(t.renamed(now.me));
}

function cueMatch({ room: { match: before, next } }: Viewer, { room, inCharge }: Viewer): void {
  const { match } = room;
  if (!match) {
    if (before && room.voided) toast(t.voided({ game: infoOf(room.voided).name }));
    if (room.next.game !== next.game && !inCharge) announce(t.nextGame({ game: infoOf(room.next.game).name }));
    return;
  }
  if (match.phase !== before?.phase || match.round !== before.round) {
    if (match.phase === 'countdown' && !match.held) announce(t.begins({ game: infoOf(match.game).name }));
    if (match.phase === 'reveal') sound('end');
    if (match.phase === 'playing') {
      announce(t.go({ round: roundLabel(match) ?? infoOf(match.game).name }));
      sound('go');
      vibrate('turn');
    }
  } else if (match.clock.pausedAt !== before.clock.pausedAt) {
    announce(match.clock.pausedAt === null ? t.goesOn : t.paused);
  } else if (match.addedSeconds > before.addedSeconds) {
    announce(t.timeAdded({ seconds: match.addedSeconds - before.addedSeconds }));
  }
}
