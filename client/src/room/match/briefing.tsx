// Before a game that is new to the room: how it is played, and who is ready.

import * as t from '@parlor/shared/messages/match';
import type { VNode } from 'preact';
import { Summary } from '../../games/game-notes.tsx';
import { gameIntro } from '../../games/index.ts';
import { ActButton } from '../../member/act-button.tsx';
import { infoOf, type MatchProps } from '../../member/viewer.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { listNames } from '../../ui/format.ts';
import './briefing.css';

const MOST_FACES = 30;

export default function Briefing({ viewer: { room, me, inCharge, tv }, match }: MatchProps): VNode {
  const { use, Pending } = gameIntro(match.game);
  const Rules = use()?.HowToPlay;
  // All at once: rules that came later would push the buttons from under a finger.
  if (!Rules) return <Pending />;
  const present = room.members.filter(({ playing, bot, away }) => playing && !bot && !away);
  const awaited = present.filter(({ ready }) => !ready);
  const asked = me?.playing && !me.ready;
  return (
    <div class="briefing">
      <section class="card stack briefing-rules" aria-labelledby="briefing-title" tabIndex={tv ? undefined : 0}>
        <h2 id="briefing-title">{t.howToPlay({ game: infoOf(match.game).name })}</h2>
        <Summary choice={match} />
        <Rules settings={match.settings} players={match.players.length} />
      </section>
      <div class="briefing-check">
        <p class="briefing-faces" aria-hidden="true">
          {present.slice(0, MOST_FACES).map((member) => (
            <span key={member.id} data-ready={member.ready}>
              <Avatar person={member} />
            </span>
          ))}
        </p>
        <p role="status">
          <b>{t.readyCount({ ready: present.length - awaited.length, present: present.length })}</b>{' '}
          {!asked && awaited.length > 0 && t.waitingFor({ names: listNames(awaited.map(({ name }) => name)) })}
        </p>
        <div class="briefing-buttons">
          {asked && (
            <ActButton kind="primary" big icon="check" action={{ type: 'ready' }}>
              {t.ready}
            </ActButton>
          )}
          {inCharge && (present.length > 1 || !asked) && (
            <ActButton key="skip" big icon="next" action={{ type: 'skip', round: match.round }}>
              {t.startNow}
            </ActButton>
          )}
        </div>
      </div>
    </div>
  );
}
