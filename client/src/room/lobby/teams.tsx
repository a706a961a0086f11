// The room's teams: everyone sees them, and whoever is in charge makes them and moves people.

import * as t from '@parlor/shared/messages/teams';
import { TEAMS } from '@parlor/shared/teams';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { act, useOptimistic } from '../../member/act.ts';
import { isOver, type ViewerProps } from '../../member/viewer.ts';
import { shownTeam } from '../../page/given-names.ts';
import { PlayerName } from '../../ui/avatar.tsx';
import { Button } from '../../ui/button.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { Segmented } from '../../ui/fields.tsx';
import './teams.css';

export default function Teams({ viewer: { room, you, inCharge } }: ViewerProps): VNode {
  const [count, show] = useOptimistic(room.teams.length);
  const [movingId, setMovingId] = useState<string | null>(null);
  const moving = room.members.find(({ id }) => id === movingId);
  const most = Math.max(count, Math.min(TEAMS.length, room.members.filter(({ playing }) => playing).length));
  const counts = Array.from({ length: most - 1 }, (_, index) => ({ value: index + 2, label: String(index + 2) }));
  const [asking, setAsking] = useState(false);
  const isMidNight = room.night !== null && room.night.played > 0 && !isOver(room.night);
  const shuffle = () => act({ type: 'setTeams', count });
  function move(member: string, team: number): void {
    setMovingId(null);
    void act({ type: 'moveToTeam', member, team });
  }
  return (
    <div class="stack teams">
      {inCharge ? (
        <Segmented
          label={t.teams}
          value={count}
          options={[{ value: 0, label: t.none }, ...counts]}
          onChange={(value) => show(value, { type: 'setTeams', count: value })}
        />
      ) : (
        <h2>{t.teams}</h2>
      )}
      {room.teams.map((_, team) => (
        <section key={team} aria-label={shownTeam(team).name}>
          <h3>
            <PlayerName person={shownTeam(team)} />
          </h3>
          <ul class="team-members">
            {room.members
              .filter((member) => member.team === team)
              .map((member) => (
                <li key={member.id}>
                  {inCharge ? (
                    <Button aria-label={t.move(member)} aria-haspopup="dialog" onClick={() => setMovingId(member.id)}>
                      <PlayerName person={member} />
                    </Button>
                  ) : (
                    <PlayerName person={member} you={member.id === you?.id} />
                  )}
                </li>
              ))}
          </ul>
        </section>
      ))}
      {room.teams.length > 0 && <p class="hint">{inCharge ? `${t.tapToMove} ${t.fair}` : t.fair}</p>}
      {room.teams.length > 0 && inCharge && (
        <Button onClick={() => (isMidNight ? setAsking(true) : shuffle())}>{t.shuffle}</Button>
      )}
      {asking && (
        <Confirm title={t.shuffleTitle} action={t.shuffle} onConfirm={shuffle} onClose={() => setAsking(false)}>
          {t.shuffleEffect}
        </Confirm>
      )}
      {moving && (
        <Dialog title={t.move(moving)} onClose={() => setMovingId(null)}>
          {room.teams.map((_, team) => (
            <Button key={team} disabled={team === moving.team} onClick={() => move(moving.id, team)}>
              <PlayerName person={shownTeam(team)} />
            </Button>
          ))}
        </Dialog>
      )}
    </div>
  );
}
