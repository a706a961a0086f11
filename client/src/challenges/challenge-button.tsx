import * as t from '@parlor/shared/messages/challenges';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gameInfo } from '../page/game-infos.ts';
import { request } from '../page/session.ts';
import { mayHost } from '../page/site.ts';
import { toast } from '../page/toast.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useAttempt } from '../ui/use-attempt.ts';
import { ChallengeLink } from './challenge-link.tsx';

/** A match is shown a moment before it is recorded. */
const TRIES = 5;
const ASK_AGAIN_MS = 600;

/** The link comes in a dialog, so that nobody has to leave their party for it. */
export function ChallengeButton({ match }: { match: { id: string; game: string } }): VNode | null {
  const [id, setId] = useState<string | null>(null);
  const { busy, attempt } = useAttempt();
  if (gameInfo(match.game)?.challenges !== 'match' || !mayHost.value) return null;
  async function make() {
    for (let tries = 1; ; tries++) {
      const made = await request<{ id: string }>('challenges', { body: { matchId: match.id } });
      if (!made.ok && made.code === 'unknown-match' && tries < TRIES) {
        await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
        continue;
      }
      if (made.ok) setId(made.id);
      else toast(made.message);
      return made;
    }
  }
  return (
    <>
      <Button icon="star" aria-busy={busy} onClick={() => attempt(make)}>
        {t.challengeFriend}
      </Button>
      {id && (
        <Dialog title={t.sendLink} onClose={() => setId(null)}>
          <ChallengeLink id={id} />
        </Dialog>
      )}
    </>
  );
}
