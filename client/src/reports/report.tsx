import type { ClassReport, ReportWord } from '@parlor/shared/class-report';
import * as t from '@parlor/shared/messages/class-report';
import * as figures from '@parlor/shared/messages/figures';
import * as lists from '@parlor/shared/messages/lists';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { download } from '../page/download.ts';
import { request } from '../page/session.ts';
import { toast } from '../page/toast.tsx';
import { Button } from '../ui/button.tsx';
import { Answered, dayAndTime, gameName } from '../ui/record-parts.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { useAttempt } from '../ui/use-attempt.ts';
import { missedEntries, playMissed, refreshRoomList } from './play-missed.ts';
import { Grid, Words } from './tables.tsx';
import './class-report.css';

/** A match that has only just ended may not be recorded yet. */
const RETRIES_MS = [500, 1500, 4000];

interface ReportProps {
  /** Of the route that gives the report, and with `?format=csv` its file. */
  path: string;
  /** More actions, under the report. */
  children?: ComponentChildren;
}

export function Report({ path, children }: ReportProps): VNode {
  const fetched = useAnswer<{ report: ClassReport }>(path);
  const { answer, reload } = fetched;
  const tries = useRef(0);
  useEffect(() => {
    const wait = answer?.ok === false && answer.code === 'unknown-match' && RETRIES_MS[tries.current++];
    const timer = wait ? setTimeout(reload, wait) : undefined;
    return () => clearTimeout(timer);
  }, [answer]);

  return (
    <Answered {...fetched}>
      {({ report }) => (
        <ReportBody report={report} path={path} onChange={reload}>
          {children}
        </ReportBody>
      )}
    </Answered>
  );
}

interface ReportBodyProps extends ReportProps {
  report: ClassReport;
  /** An answer has been accepted, or taken back. */
  onChange(): void;
}

export function ReportBody({ report, path, onChange, children }: ReportBodyProps): VNode {
  async function rule(word: ReportWord, text: string, accepted: boolean): Promise<void> {
    const body = { word: word.word, clue: word.clue, text, accepted };
    const answer = await request<{ listId: string | null }>(path.replace(/report(\/\w+)?$/, 'accepted'), { body });
    if (!answer.ok) return toast(answer.message);
    toast((accepted ? t.nowRight : t.wrongAgain)({ text, learnt: answer.listId !== null }));
    onChange();
    if (answer.listId) await refreshRoomList(answer.listId);
  }
  const players = report.pupils.filter(({ shared }) => !shared).length;
  return (
    <div class="class-report stack" data-game={report.game}>
      <p class="muted">
        {gameName(report.game)} · {dayAndTime(report.finishedAt)} · {figures.players({ count: players })}
      </p>
      <Actions report={report} path={path} />
      {report.words.length > 0 && <Words report={report} onRule={rule} />}
      <Grid report={report} />
      <div class="report-actions unprinted">{children}</div>
    </div>
  );
}

function Actions({ report, path }: { report: ClassReport; path: string }): VNode {
  const { busy, refusal, attempt } = useAttempt();
  const missed = missedEntries(report).length;
  async function save(): Promise<void> {
    const name = `${t.report} ${new Date(report.finishedAt).toISOString().slice(0, 10)}.csv`;
    if (!(await download(`${path}?format=csv`, name))) toast(t.exportFailed);
  }
  return (
    <div class="report-actions unprinted">
      {missed > 0 && (
        <Button kind="primary" icon="play" aria-busy={busy} onClick={() => attempt(() => playMissed(report))}>
          {t.playMissed({ count: missed })}
        </Button>
      )}
      <Button onClick={() => print()}>{t.print}</Button>
      <Button icon="down" onClick={save}>
        {lists.exportCsv}
      </Button>
      {refusal && (
        <p class="error" role="alert">
          {refusal.message}
        </p>
      )}
    </div>
  );
}
