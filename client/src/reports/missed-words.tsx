import type { Answer } from '@parlor/shared/answer';
import type { ClassReport } from '@parlor/shared/class-report';
import * as t from '@parlor/shared/messages/practice';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { isMidMatch } from '../member/step-away.ts';
import { mayHost } from '../page/site.ts';
import { toast } from '../page/toast.tsx';
import { Button } from '../ui/button.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { useAttempt } from '../ui/use-attempt.ts';
import { missedEntries, practiseMissed } from './play-missed.ts';

/** A match that has only just ended may not be recorded yet. */
const RETRIES_MS = [500, 1500, 4000];

/** The words that the reader was asked in a match and did not solve. Nothing, if there are none. */
export default function MissedWords({ matchId }: { matchId: string }): VNode | null {
  const { answer, reload } = useAnswer<{ report: ClassReport }>(`matches/${matchId}/own-report`);
  const { busy, attempt } = useAttempt();
  const tries = useRef(0);
  useEffect(() => {
    const wait = answer?.ok === false ? RETRIES_MS[tries.current++] : undefined;
    const timer = wait && setTimeout(reload, wait);
    return () => clearTimeout(timer);
  }, [answer]);

  if (!answer?.ok) return null;
  const { report } = answer;
  const entries = missedEntries(report);
  if (entries.length === 0) return null;
  async function practise(): Promise<Answer> {
    const opened = await practiseMissed(report);
    if (!opened.ok) toast(opened.message);
    return opened;
  }
  return (
    <section class="card stack" aria-label={t.yourMissed}>
      <h2>{t.yourMissed}</h2>
      <ul class="row">
        {entries.map(({ word }, index) => (
          <li key={index} class="chip">
            <bdi lang={report.language}>{word}</bdi>
          </li>
        ))}
      </ul>
      {!isMidMatch() && mayHost.value && (
        <>
          <Button icon="rotate" aria-busy={busy} onClick={() => attempt(practise)}>
            {t.practiseMissed({ count: entries.length })}
          </Button>
          <p class="hint">{t.ownRoom}</p>
        </>
      )}
    </section>
  );
}
