// Waiting for a stranger, with a way out when none comes.

import { type Answer, OK } from '@parlor/shared/answer';
import * as challenges from '@parlor/shared/messages/challenges';
import * as t from '@parlor/shared/messages/open';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { GameArt } from '../../games/game-art.tsx';
import { HowToPlay } from '../../games/game-notes.tsx';
import { act } from '../../member/act.ts';
import { leave } from '../../member/entry.ts';
import { infoOf, type ViewerProps } from '../../member/viewer.ts';
import { navigate } from '../../page/router.ts';
import { request } from '../../page/session.ts';
import { Button } from '../../ui/button.tsx';
import { Heading } from '../../ui/page.tsx';
import { useAttempt } from '../../ui/use-attempt.ts';
import { useTicks } from '../../ui/use-ticks.ts';
import OthersWaiting from './others-waiting.tsx';
import './pairing.css';

const PATIENCE_MS = 10_000;

export default function Pairing({ viewer }: ViewerProps): VNode {
  const { room } = viewer;
  const game = infoOf(room.next.game);
  const offers = useTicks(PATIENCE_MS, 0) > 0;
  async function playBot(): Promise<Answer> {
    if (room.members.every(({ bot }) => !bot)) await act({ type: 'addBot', level: 'medium' });
    await act({ type: 'start' });
    // `act` has shown any refusal.
    return OK;
  }
  const { busy, attempt } = useAttempt();
  const [recorded, setRecorded] = useState<string>();
  useEffect(() => {
    if (!offers || game.challenges !== 'match') return;
    const body = { game: game.id, language: room.options.language };
    void request<{ id: string }>('recorded-rounds', { body }).then((found) => found.ok && setRecorded(found.id));
  }, [offers]);
  async function playRecorded(): Promise<Answer> {
    await leave(room.code);
    navigate(`c/${recorded}`);
    return OK;
  }
  return (
    <section class="card stack pairing">
      <GameArt game={game} />
      <Heading>{t.looking}</Heading>
      <p role="status">{offers ? t.nobodyYet : t.startsAtOnce({ game: game.name })}</p>
      <OthersWaiting viewer={viewer} />
      {offers && (
        <Button kind="primary" icon="play" onClick={() => attempt(playBot)}>
          {t.playBot}
        </Button>
      )}
      {recorded && (
        <Button aria-busy={busy} onClick={() => attempt(playRecorded)}>
          {challenges.playRecorded}
        </Button>
      )}
      <HowToPlay game={game.id} />
      <Button kind="quiet" onClick={() => leave(room.code)}>
        {t.stop}
      </Button>
    </section>
  );
}
