import * as t from '@parlor/shared/messages/admin';
import type { RoomSummary } from '@parlor/shared/records';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { request } from '../page/session.ts';
import { toast } from '../page/toast.tsx';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Answered, gameName } from '../ui/record-parts.tsx';
import { useAnswer } from '../ui/use-answer.ts';

export function AdminRooms(): VNode {
  const fetched = useAnswer<{ rooms: RoomSummary[] }>('admin/rooms');
  const [closing, setClosing] = useState<string | null>(null);

  async function close(code: string): Promise<void> {
    const answer = await request(`admin/rooms/${code}`, { method: 'DELETE' });
    toast(answer.ok ? t.closed({ code }) : answer.message);
    fetched.reload();
  }

  return (
    <Answered {...fetched}>
      {({ rooms }) => (
        <section class="card stack">
          <div class="admin-heading">
            <h2>{t.liveRooms({ count: rooms.length })}</h2>
            <Button kind="quiet" icon="rotate" onClick={fetched.reload}>
              {t.refresh}
            </Button>
          </div>
          <ul class="admin-rooms">
            {rooms.map(({ code, game, phase, host, here, players, bots }) => (
              <li key={code} data-game={game}>
                <b>{code}</b>
                <span>
                  {gameName(game)}, {t.phase({ phase })}
                  <small>
                    {t.present({ here, players, bots })}
                    {host && [' · ', t.host({ who: <bdi>{host}</bdi> })]}
                  </small>
                </span>
                <Button kind="danger" aria-label={t.closeCode({ code })} onClick={() => setClosing(code)}>
                  {t.close}
                </Button>
              </li>
            ))}
          </ul>
          {closing && (
            <Confirm
              danger
              title={t.closeTitle({ code: closing })}
              action={t.closeRoom}
              onConfirm={() => close(closing)}
              onClose={() => setClosing(null)}
            >
              {t.closeWarning}
            </Confirm>
          )}
        </section>
      )}
    </Answered>
  );
}
