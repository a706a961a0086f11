import * as t from '@parlor/shared/messages/lists';
import type { RoomView } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { state } from '../page/session.ts';
import { lazy } from '../ui/lazy.tsx';

const Editor = lazy(() => import('./editor.tsx'));

/** The host's own words. Anyone else, a stand-in included, learns only how many there are. */
export default function WordListEditor({ room }: { room: RoomView }): VNode {
  if (state.value.you?.id === room.hostId) return <Editor key={room.code} room={room} />;
  return <p class="hint">{t.hostsList({ count: room.listSize })}</p>;
}
