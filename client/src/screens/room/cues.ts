// What is said, sounded and felt when the room changes.

import { useEffect, useRef } from 'preact/hooks';
import { recall } from '../../storage.ts';
import { announce } from '../../ui/announce.ts';
import { listNames } from '../../ui/format.ts';
import { vibrate } from '../../ui/haptics.ts';
import { sound, soundOn } from '../../ui/sound.ts';
import { toast } from '../../ui/toast.tsx';
import { infoOf, roundLabel, type Viewer } from './viewer.ts';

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
  const names = after.filter(({ id }) => !known.has(id)).map(({ name }) => name || 'A TV');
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
    if (joined) announce(`${joined} joined.`);
    if (left) announce(`${left} left.`);
  }
  if (knocking) announce(`At the door: ${knocking}.`);
  if (now.isHost && !before.isHost) toast('You are the host now.');
  else if (standsIn(now) && !standsIn(before)) toast('The host is away, so you run the games for now.');
  if (now.me && before.me && !now.isHost && JSON.stringify(now.me.handicap) !== JSON.stringify(before.me.handicap)) {
    toast('The host has changed your handicap. It counts from the next round.');
  }
  if (now.me && before.me && now.me.name !== before.me.name) toast(`Your name is now ${now.me.name}.`);
}

function cueMatch({ room: { match: before, next } }: Viewer, { room, inCharge }: Viewer): void {
  const { match } = room;
  if (!match) {
    if (before && room.voided)
      toast(`Something went wrong in ${infoOf(room.voided).name}, so that match does not count.`);
    if (room.next.game !== next.game && !inCharge) announce(`Next game: ${infoOf(room.next.game).name}.`);
    return;
  }
  if (match.phase !== before?.phase || match.round !== before.round) {
    if (match.phase === 'countdown' && !match.held) announce(`${infoOf(match.game).name} begins in 3 seconds.`);
    if (match.phase === 'reveal') sound('end');
    if (match.phase === 'playing') {
      announce(`${roundLabel(match) ?? infoOf(match.game).name}. Go!`);
      sound('go');
      vibrate('turn');
    }
  } else if (match.clock.pausedAt !== before.clock.pausedAt) {
    announce(match.clock.pausedAt === null ? 'The game goes on.' : 'The game is paused.');
  } else if (match.addedSeconds > before.addedSeconds) {
    toast(`The host has added ${match.addedSeconds - before.addedSeconds} seconds.`);
  }
}
