import { figures, type SeatView } from 'parlor/game';
import { Button, type GameScreens, HowTo, type RoundProps, Stepper, TextField, useState, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { SumsTypes } from '../info.ts';
import './sums.css';

function Round({ view, seat, play }: RoundProps<SumsTypes>): VNode {
  const [text, setText] = useState('');
  const [error, setError] = useState<string | null>(null);
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!/^\s*\d+\s*$/.test(text)) return setError(t.notANumber);
    const answer = await play({ answer: Number(text) }, text);
    setError(answer.ok ? null : answer.message);
  }
  return (
    <div class="sums stack">
      <h2>{view.terms.join(' + ')}</h2>
      {seat !== null && (
        <form class="stack" onSubmit={submit}>
          <TextField label={t.sum} value={text} error={error} onChange={setText} />
          <Button kind="primary" type="submit">
            {t.answer}
          </Button>
        </form>
      )}
    </div>
  );
}

function Solution({ review, seats }: { review: SumsTypes['review']; seats: SeatView[] }): VNode {
  const winner = seats[review.winner ?? -1];
  return (
    <div class="sums stack">
      <h2>{`${review.terms.join(' + ')} = ${review.total}`}</h2>
      <p>{winner ? t.wasFirst({ name: winner.name }) : t.nobody}</p>
    </div>
  );
}

const screens: GameScreens<SumsTypes> = {
  HowToPlay: () => (
    <HowTo picture={<b>12 + 30 = 42</b>} caption={t.tagline}>
      <p>{t.howTo}</p>
    </HowTo>
  ),
  Settings: ({ settings, change }) => (
    <Stepper label={t.rounds} value={settings.rounds} min={1} max={20} onChange={(rounds) => change({ rounds })} />
  ),
  summary: ({ rounds }) => [figures.rounds({ count: rounds })],
  minutes: ({ rounds }) => rounds / 4,
  Round,
  Review: ({ result, seats }) => <Solution review={result.review} seats={seats} />,
  Replay: Solution,
  replaySteps: () => 0,
};

export default screens;
