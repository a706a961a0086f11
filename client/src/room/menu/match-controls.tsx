import * as t from '@parlor/shared/messages/menu';
import type { Action } from '@parlor/shared/protocol';
import type { MatchView } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { act } from '../../member/act.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';

const ADDED_SECONDS = 30;

/** What cannot be undone asks first. */
const ENDINGS = [
  { type: 'endRound', label: t.endRound, effect: t.endRoundEffect },
  { type: 'abandonRound', label: t.dealAfresh, effect: t.dealAfreshEffect },
  { type: 'endMatch', label: t.endMatch, effect: t.endMatchEffect },
] as const;

export function MatchControls({ match, onDone }: { match: MatchView; onDone(): void }): VNode {
  // The round is the one that the question was asked about, even if another has begun since.
  const [asking, setAsking] = useState<((typeof ENDINGS)[number] & { round: number }) | null>(null);
  const { round } = match;
  const playing = match.phase === 'playing';
  const paused = match.clock.pausedAt !== null;
  function send(action: Action): void {
    onDone();
    void act(action);
  }
  return (
    <div class="match-controls">
      <Button
        kind="primary"
        icon={paused ? 'play' : 'pause'}
        onClick={() => send({ type: paused ? 'resume' : 'pause' })}
      >
        {paused ? t.resume : t.pause}
      </Button>
      {playing && (
        <Button icon="plus" onClick={() => send({ type: 'addTime', round, seconds: ADDED_SECONDS })}>
          {t.addSeconds({ seconds: ADDED_SECONDS })}
        </Button>
      )}
      {ENDINGS.filter(({ type }) => playing || type === 'endMatch').map((ending) => (
        <Button key={ending.type} onClick={() => setAsking({ ...ending, round })}>
          {ending.label}
        </Button>
      ))}
      {playing && match.rated && <p class="hint">{t.unrated}</p>}
      {asking && (
        <Confirm
          title={t.question({ action: asking.label })}
          action={asking.label}
          onConfirm={() => send({ type: asking.type, round: asking.round })}
          onClose={() => setAsking(null)}
        >
          {asking.effect}
          {playing && match.rated && asking.type !== 'endRound' && ` ${t.yourLoss}`}
        </Confirm>
      )}
    </div>
  );
}
