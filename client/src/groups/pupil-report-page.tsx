// A page to print for one pupil, or one for each.

import type { GroupPage, Term } from '@parlor/shared/group';
import * as t from '@parlor/shared/messages/groups';
import type { VNode } from 'preact';
import { route } from '../page/router.ts';
import { Page } from '../ui/page.tsx';
import { Answered, Stats } from '../ui/record-parts.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { PrintBar } from './parts.tsx';
import { describeGrade, HardWords, nameOf, shareRight, shortDay } from './term.tsx';
import './pupil-report.css';

const WEAKEST_SHOWN = 12;

export default function PupilReportPage({ id }: { id: string }): VNode {
  const fetched = useAnswer<GroupPage>(`groups/${id}`);
  const only = route.value.query.get('member');
  const title = fetched.answer?.ok ? fetched.answer.group.name : t.groups;
  return (
    <Page title={title} heading={<bdi>{title}</bdi>}>
      <PrintBar back={`g/${id}`} />
      <Answered {...fetched}>
        {({ members }) =>
          (only ? [only] : members.map((member) => member.id)).map((member) => (
            <PupilReport key={member} path={`groups/${id}/members/${encodeURIComponent(member)}/report`} />
          ))
        }
      </Answered>
    </Page>
  );
}

function PupilReport({ path }: { path: string }): VNode {
  return (
    <Answered {...useAnswer<Term>(path)}>
      {({ assignments, pupils: [pupil], hardest }) => {
        if (!pupil) return null;
        const homework = pupil.grades.filter(
          (grade, at) => (assignments[at]?.closesAt ?? 0) > (grade ? 0 : (pupil.since ?? 0)),
        );
        const done = homework.filter((grade) => grade && !grade.begun).length;
        return (
          <article class="card stack group-report">
            <h2>
              <bdi>{pupil.name}</bdi>
            </h2>
            <Stats
              stats={{
                [t.right]: shareRight(pupil.grades),
                [t.homework]: `${done}/${homework.length}`,
                [t.learnt]: pupil.learnt,
              }}
            />
            <h3>{t.overTime}</h3>
            {assignments.length === 0 && <p class="muted">{t.nothingYet}</p>}
            <ol class="group-results">
              {assignments.map((assignment, at) => {
                const grade = pupil.grades[at] ?? null;
                const { text, level } = describeGrade(grade, assignment, pupil.since);
                return (
                  <li key={assignment.id} data-level={level}>
                    <span>
                      <bdi>{nameOf(assignment)}</bdi>{' '}
                      <small>
                        {t.assignmentKinds[assignment.kind]}, {shortDay(assignment.at)}
                      </small>
                    </span>
                    <i style={{ '--share': grade?.asked ? grade.solved / grade.asked : 0 }} />
                    <b>{text}</b>
                  </li>
                );
              })}
            </ol>
            {hardest.length > 0 && <h3>{t.weakest}</h3>}
            {hardest.length > 0 && <HardWords words={hardest.slice(0, WEAKEST_SHOWN)} />}
          </article>
        );
      }}
    </Answered>
  );
}
