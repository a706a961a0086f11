import type { GameTypes } from '@parlor/shared/game';
import * as t from '@parlor/shared/messages/records';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameScreens, ReplayProps } from '../games/screens.ts';
import { Button } from '../ui/button.tsx';

/** A long round plays faster, but never too fast to follow. */
const PACE = { wholeMs: 45_000, slowestMs: 1100, fastestMs: 250 };

export function Replay({ screens, ...round }: Omit<ReplayProps<GameTypes>, 'step'> & { screens: GameScreens }): VNode {
  const steps = screens.replaySteps(round.review);
  const [step, setStep] = useState(0);
  const [started, setStarted] = useState(false);
  const playing = started && step < steps;
  useEffect(() => {
    const ms = Math.max(PACE.fastestMs, Math.min(PACE.slowestMs, PACE.wholeMs / steps));
    const timer = playing ? setTimeout(() => setStep(step + 1), ms) : undefined;
    return () => clearTimeout(timer);
  }, [playing, step, steps]);

  function goTo(to: number): void {
    setStarted(false);
    setStep(Math.max(0, Math.min(steps, to)));
  }

  function toggle(): void {
    if (step === steps) setStep(0);
    setStarted(!playing);
  }

  const place = t.moveOf({ step, steps });
  return (
    <div class="stack replay">
      <screens.Replay {...round} step={step} />
      <div class="card replay-controls">
        <Button icon="back" aria-label={t.previousMove} aria-disabled={step === 0} onClick={() => goTo(step - 1)} />
        <Button
          kind="primary"
          icon={playing ? 'pause' : 'play'}
          aria-label={playing ? t.pause : t.run}
          onClick={toggle}
        />
        <Button icon="next" aria-label={t.nextMove} aria-disabled={step === steps} onClick={() => goTo(step + 1)} />
        <span role="status" aria-live={playing ? 'off' : 'polite'}>
          {place}
        </span>
        <input
          type="range"
          aria-label={t.move}
          aria-valuetext={place}
          min={0}
          max={steps}
          value={step}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}
