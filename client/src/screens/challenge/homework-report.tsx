import type { HomeworkProgress } from '@parlor/shared/challenge';
import * as t from '@parlor/shared/messages/challenges';
import * as records from '@parlor/shared/messages/records';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { href } from '../../router.ts';
import { Segmented } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { Report } from '../class-report/report.tsx';
import { Answered } from '../records/parts.tsx';
import { useAnswer } from '../records/use-answer.ts';
import { useChallenge } from './challenge-page.tsx';
import { moment, titleOf } from './naming.ts';

const TRIES = Object.entries(t.tries).map(([value, label]) => ({ value, label }));

export default function HomeworkReport({ id }: { id: string }): VNode {
  const { answer } = useChallenge(id);
  const page = answer?.ok ? answer : undefined;
  const [tries, setTries] = useState('best');
  const path = `challenges/${encodeURIComponent(id)}/report`;
  const fetched = useAnswer<{ progress: HomeworkProgress }>(path, page?.finished);
  const title = page ? titleOf(page.challenge) : t.challenge;
  return (
    <Page title={title} heading={<bdi>{title}</bdi>} width="wide" game={page?.challenge.game}>
      <Answered {...fetched}>
        {({ progress }) => (
          <>
            <Finished {...progress} />
            {progress.pupils.some((pupil) => pupil.tries.length > 1) && (
              <Segmented label={t.reportOn} value={tries} options={TRIES} onChange={setTries} />
            )}
            {progress.pupils.length > 0 && <Report key={progress.pupils.length} path={`${path}/${tries}`} />}
          </>
        )}
      </Answered>
      <a class="button quiet unprinted" href={href(`c/${id}`)}>
        {t.backToChallenge}
      </a>
    </Page>
  );
}

function Finished({ pupils, underWay }: HomeworkProgress): VNode {
  return (
    <section class="card stack">
      <h2>{t.whoFinished}</h2>
      <p class="muted">
        {t.finished({ count: pupils.length })} {underWay > 0 && t.underWay({ count: underWay })}
      </p>
      {pupils.length > 0 && (
        <table class="records-table challenge-pupils" aria-label={t.whoFinished}>
          <thead>
            <tr>
              <th class="who">{records.player}</th>
              <th>{t.eachTry}</th>
            </tr>
          </thead>
          <tbody>
            {pupils.map(({ id, name, tries }) => (
              <tr key={id}>
                <th class="who" scope="row">
                  <bdi>{name}</bdi>
                  <small>{moment(Math.max(...tries.map(({ finishedAt }) => finishedAt)))}</small>
                </th>
                <td>{tries.map(({ points, late }) => (late ? `${points} (${t.late})` : points)).join(', ')}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
