// Playing with people one does not know: being paired with one, or joining a listed room.

import type { Answer } from '@parlor/shared/answer';
import { isLanguage, LANGUAGE_NAMES } from '@parlor/shared/language';
import { LANGUAGE } from '@parlor/shared/messages/languages';
import * as t from '@parlor/shared/messages/open';
import { GUEST_NAME } from '@parlor/shared/name';
import type { OpenRoom } from '@parlor/shared/open-rooms';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { enter, enterGivenRoom } from '../member/entry.ts';
import { infoOf } from '../member/viewer.ts';
import { request } from '../page/session.ts';
import { mayHost } from '../page/site.ts';
import { Button } from '../ui/button.tsx';

const REFRESH_MS = 10_000;
const MOST_SHOWN = 8;

interface StrangersProps {
  game: string;
  name: string;
  run(task: () => Promise<Answer>): void;
  /** What became of the last try. */
  children: ComponentChildren;
}

export function Strangers({ game, name, run, children }: StrangersProps): VNode | null {
  const [answer, setAnswer] = useState<Answer<{ rooms: OpenRoom[] }> | null>(null);
  useEffect(() => {
    const load = () => document.hidden || request<{ rooms: OpenRoom[] }>('open-rooms').then(setAnswer);
    const timer = setInterval(load, REFRESH_MS);
    void load();
    return () => clearInterval(timer);
  }, []);
  if (!answer || (!answer.ok && answer.code === 'listing-off')) return null;

  const join = (code: string) => enter(code, 'player', name.trim() || GUEST_NAME);
  const pair = () => enterGivenRoom('pairings', name, { game, language: isLanguage(LANGUAGE) ? LANGUAGE : undefined });
  const isOwn = ({ language }: OpenRoom): number => Number(language === LANGUAGE);
  const rooms = (answer.ok ? answer.rooms : []).toSorted((a, b) => isOwn(b) - isOwn(a)).slice(0, MOST_SHOWN);
  return (
    <>
      {mayHost.value && (
        <Button icon="next" onClick={() => run(pair)}>
          {t.playSomeone}
        </Button>
      )}
      {children}
      {rooms.length > 0 && <p class="home-or">{t.orJoin}</p>}
      {rooms.map((room) => (
        <Button key={room.code} class="open-room" onClick={() => run(() => join(room.code))}>
          {infoOf(room.game).name}{' '}
          <small>
            <span lang={room.language}>{LANGUAGE_NAMES[room.language]}</span> · {t.seats(room)}
          </small>
        </Button>
      ))}
    </>
  );
}
