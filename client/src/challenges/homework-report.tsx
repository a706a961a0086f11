import type { HomeworkProgress } from '@parlor/shared/challenge';
import type { ClassReport } from '@parlor/shared/class-report';
import * as t from '@parlor/shared/messages/challenges';
import * as records from '@parlor/shared/messages/records';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { shownName } from '../page/given-names.ts';
import { href } from '../page/router.ts';
import { ReportBody } from '../reports/report.tsx';
import { Segmented } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';
import { Answered } from '../ui/record-parts.tsx';
import { useChallenge } from './challenge-page.tsx';
import { moment, titleOf } from './naming.ts';
import { useRefreshed } from './use-refreshed.ts';

const TRIES = Object.entries(t.tries).map(([value, label]) => ({ value, label }));

export default function HomeworkReport({ id }: { id: string }): VNode {
  const { answer } = useChallenge(id);
  const challenge = answer?.ok ? answer.challenge : undefined;
  const [tries, setTries] = useState('best');
  const path = `challenges/${encodeURIComponent(id)}/report/${tries}`;
  const fetched = useRefreshed<{ progress: HomeworkProgress; report: ClassReport }>(path);
  const title = challenge ? titleOf(challenge) : t.challenge;
  return (
    <Page title={title} heading={<bdi>{title}</bdi>} width="wide" game={challenge?.game}>
      <Answered {...fetched}>
        {({ progress, report }) => (
          <>
            {challenge && <Progress {...progress} rounds={challenge.rounds} />}
            {progress.pupils.some((pupil) => pupil.tries.length > 1) && (
              <Segmented label={t.reportOn} value={tries} options={TRIES} onChange={setTries} />
            )}
            {report.pupils.length > 0 && <ReportBody report={report} path={path} onChange={fetched.reload} />}
          </>
        )}
      </Answered>
      <a class="button quiet unprinted" href={href(`c/${id}`)}>
        {t.backToChallenge}
      </a>
    </Page>
  );
}

function Progress({ pupils, unfinished, notBegun, underWay, rounds }: HomeworkProgress & { rounds: number }): VNode {
  const partly = (done: number): string => t.unfinishedTry({ done, of: rounds });
  // No two pupils have the same name.
  const rows = new Map<string, { at: number; tries: string[] }>();
  for (const { name, tries } of pupils) {
    const shown = tries.map(({ solved, points, late, rounds: done }) =>
      [
        solved === undefined ? points : records.outOf({ part: solved, whole: rounds }),
        late && `(${t.late})`,
        done < rounds && `(${partly(done)})`,
      ]
        .filter((part) => part !== false)
        .join(' '),
    );
    rows.set(name, { at: Math.max(...tries.map(({ finishedAt }) => finishedAt)), tries: shown });
  }
  for (const { name, at, rounds: done } of unfinished) {
    rows.set(name, { at, tries: [...(rows.get(name)?.tries ?? []), partly(done)] });
  }
  return (
    <section class="card stack">
      <h2>{t.whoFinished}</h2>
      <p class="muted">
        {t.finished({ count: pupils.length })} {underWay > 0 && t.underWay({ count: underWay })}
      </p>
      {rows.size > 0 && (
        <table class="records-table challenge-pupils" aria-label={t.whoFinished}>
          <thead>
            <tr>
              <th class="who">{records.player}</th>
              <th>{pupils[0]?.tries[0]?.solved === undefined ? t.eachTry : t.rightByTry}</th>
            </tr>
          </thead>
          <tbody>
            {[...rows].map(([name, { at, tries }]) => (
              <tr key={name}>
                <th class="who" scope="row">
                  <bdi>{shownName({ name })}</bdi>
                  <small>{moment(at)}</small>
                </th>
                <td>{tries.join(' · ')}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {notBegun.length > 0 && <h3>{t.notBegun({ count: notBegun.length })}</h3>}
      {notBegun.length > 0 && (
        <ul class="row">
          {notBegun.map(({ id, name }) => (
            <li class="chip" key={id}>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
