// Which entries of the room's list suit the chosen game. Only the host is told.

import * as t from '@parlor/shared/messages/lists';
import type { RoomView } from '@parlor/shared/room';
import type { ListFit } from '@parlor/shared/word-list';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { infoOf } from '../member/viewer.ts';
import { reword } from '../page/reword.ts';
import { request } from '../page/session.ts';
import { roomListVersion } from './edited-list.ts';
import { Reasons } from './reasons.tsx';

export function useFit({ code, listSize, next, night, options }: RoomView): ListFit | null {
  const changes = [listSize, JSON.stringify([next, night?.games]), options.language, roomListVersion.value];
  return useFetchedFit(listSize > 0 ? `rooms/${code}/words/fit` : null, undefined, changes);
}

/** Asks again whenever one of `changes` does. */
export function useFetchedFit(path: string | null, body: object | undefined, changes: unknown[]): ListFit | null {
  const [fit, setFit] = useState<ListFit | null>(null);
  useEffect(() => {
    let wanted = true;
    async function ask(path: string): Promise<void> {
      const answer = await request<ListFit>(path, { body });
      const reasons = answer.ok ? answer.unfit : [];
      const unfit = await Promise.all(reasons.map(async ({ text, why }) => ({ text, why: await reword(why) })));
      if (wanted) setFit(answer.ok ? { ...answer, unfit } : null);
    }
    if (path) void ask(path);
    return () => {
      wanted = false;
    };
  }, [path, ...changes]);
  return path ? fit : null;
}

export function fitSummary({ game, suitable, total }: ListFit): string {
  return game && suitable < total ? t.fit({ suitable, total, game: infoOf(game).name }) : '';
}

export default function Fit({ room }: { room: RoomView }): VNode | null {
  const fit = useFit(room);
  return fit && <Unfit fit={fit} />;
}

export function Unfit({ fit }: { fit: ListFit }): VNode {
  return <Reasons title={fitSummary(fit)} label={t.unfit} items={fit.unfit} count={fit.total - fit.suitable} />;
}
