// People one does not know: those in the queue, and listed rooms.

import { LANGUAGE_NAMES } from '@parlor/shared/language';
import { LANGUAGE } from '@parlor/shared/messages/languages';
import * as t from '@parlor/shared/messages/open';
import type { VNode } from 'preact';
import { enter, enterGivenRoom } from '../member/entry.ts';
import type { Openings } from '../member/queue.ts';
import { infoOf } from '../member/viewer.ts';
import { mayHost } from '../page/site.ts';
import { Button } from '../ui/button.tsx';
import { WaiterButton } from '../ui/waiter-button.tsx';
import type { Ways } from './ways.tsx';

const MOST_SHOWN = 6;

function ownFirst<T extends { language: string }>(all: T[]): T[] {
  return all.toSorted((a, b) => Number(b.language === LANGUAGE) - Number(a.language === LANGUAGE)).slice(0, MOST_SHOWN);
}

export default function Strangers({ rooms, waiting, ways }: Openings & { ways: Ways }): VNode {
  const join = (code: string) => ways.run('strangers', () => enter(code, 'player', ways.name));
  const pair = (wish: object) => ways.run('strangers', () => enterGivenRoom('pairings', ways.name, wish));
  return (
    <>
      {ownFirst(waiting.filter(({ busy }) => !busy || mayHost.value)).map((each) => (
        <WaiterButton
          key={each.code}
          waiter={each}
          onClick={() => (each.busy ? pair({ game: each.game, language: each.language }) : join(each.code))}
        />
      ))}
      {rooms.length > 0 && <p class="hint">{t.orJoin}</p>}
      {ownFirst(rooms).map((room) => (
        <Button key={room.code} class="open-room" onClick={() => join(room.code)}>
          {infoOf(room.game).name}{' '}
          <small>
            <span lang={room.language}>{LANGUAGE_NAMES[room.language]}</span> · {t.seats(room)}
          </small>
        </Button>
      ))}
      {ways.outcome('strangers')}
    </>
  );
}
