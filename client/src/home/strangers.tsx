// Playing with people one does not know: the queue, and listed rooms.

import { isLanguage, LANGUAGE_NAMES } from '@parlor/shared/language';
import { LANGUAGE } from '@parlor/shared/messages/languages';
import * as t from '@parlor/shared/messages/open';
import type { ComponentChildren, VNode } from 'preact';
import { enter, enterGivenRoom } from '../member/entry.ts';
import { useOpenings } from '../member/queue.ts';
import { infoOf } from '../member/viewer.ts';
import { mayHost } from '../page/site.ts';
import { Button } from '../ui/button.tsx';
import { WaiterButton } from '../ui/waiter-button.tsx';
import type { Ways } from './ways.tsx';

const REFRESH_MS = 4000;
const MOST_SHOWN = 6;

/** `children` go beside its button. */
export function Strangers({ game, ways, children }: { game: string; ways: Ways; children: ComponentChildren }): VNode {
  const answer = useOpenings(REFRESH_MS);
  const { rooms = [], waiting = [] } = answer?.ok ? answer : {};
  const join = (code: string) => ways.run('games', () => enter(code, 'player', ways.name));
  const pair = (wish: object) => ways.run('games', () => enterGivenRoom('pairings', ways.name, wish));
  const ownFirst = <T extends { language: string }>(all: T[]): T[] =>
    all.toSorted((a, b) => Number(b.language === LANGUAGE) - Number(a.language === LANGUAGE)).slice(0, MOST_SHOWN);
  return (
    <>
      <div class="home-pair">
        {children}
        {answer?.ok && mayHost.value && (
          <Button icon="next" onClick={() => pair({ game, language: isLanguage(LANGUAGE) ? LANGUAGE : undefined })}>
            {t.playSomeone}
          </Button>
        )}
      </div>
      {ways.outcome('games')}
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
    </>
  );
}
