import type { Assignment, Grade, HardWord, Term } from '@parlor/shared/group';
import * as report from '@parlor/shared/messages/class-report';
import * as figures from '@parlor/shared/messages/figures';
import * as t from '@parlor/shared/messages/groups';
import * as lists from '@parlor/shared/messages/lists';
import { formatDate, formatNumber } from '@parlor/shared/wording';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useRefreshed } from '../challenges/use-refreshed.ts';
import { download } from '../page/download.ts';
import { href } from '../page/router.ts';
import { request } from '../page/session.ts';
import { toast } from '../page/toast.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Form } from '../ui/form.tsx';
import { Answered, day, gameName } from '../ui/record-parts.tsx';
import { type GroupProps, Section } from './parts.tsx';
import './term.css';

export function nameOf({ title, game }: Assignment): string {
  return title || gameName(game);
}

export function shortDay(time: number): string {
  return formatDate(time, { day: 'numeric', month: 'short' });
}

/** Of the words that they were asked. */
export function shareRight(grades: (Grade | null)[]): string {
  const sum = (part: 'solved' | 'asked'): number => grades.reduce((total, grade) => total + (grade?.[part] ?? 0), 0);
  return sum('asked') > 0 ? formatNumber(sum('solved') / sum('asked'), { style: 'percent' }) : '–';
}

const REFRESH_MS = 60_000;

/** In a few characters, and how it should look. */
export function describeGrade(
  grade: Grade | null,
  { closesAt }: Assignment,
  since = 0,
): { text: string; level?: string } {
  const isOverdue = closesAt !== undefined && closesAt > since && closesAt < Date.now();
  if (!grade) return isOverdue ? { text: t.missing, level: 'missing' } : { text: '–' };
  if (grade.begun) return { text: t.states.begun };
  if (grade.asked === 0) return { text: figures.points({ count: grade.points }) };
  const share = grade.solved / grade.asked;
  return { text: `${grade.solved}/${grade.asked}`, level: share >= 0.8 ? 'high' : share < 0.5 ? 'low' : undefined };
}

export function TermGrid({ page: { group, homework } }: GroupProps): VNode {
  // The page keeps up with who hands in, and the term is read again at once when that has moved.
  const version = homework.map(({ done }) => done).join();
  const fetched = useRefreshed<Term>(`groups/${group.id}/report`, REFRESH_MS, version);
  const [picked, setPicked] = useState<Assignment | null>(null);
  const { answer } = fetched;
  const grid = useMemo(() => answer?.ok && <Grid id={group.id} term={answer} onPick={setPicked} />, [answer]);
  async function save(): Promise<void> {
    if (!(await download(`groups/${group.id}/report?format=csv`, `${group.name}.csv`))) toast(report.exportFailed);
  }
  async function remove({ id }: Assignment) {
    const removed = await request(`groups/${group.id}/results/${id}`, { method: 'DELETE' });
    if (removed.ok) setPicked(null);
    fetched.reload();
    return removed;
  }
  return (
    <Answered {...fetched}>
      {({ assignments, hardest }) => (
        <>
          <Section title={t.tabs.term}>
            {assignments.length === 0 ? <p class="muted">{t.emptyTerm}</p> : grid}
            {assignments.length > 0 && (
              <div class="group-actions unprinted">
                <a class="button" href={href(`g/${group.id}/pupil`)}>
                  {t.pupilPages}
                </a>
                <Button icon="down" onClick={save}>
                  {lists.exportCsv}
                </Button>
              </div>
            )}
          </Section>
          {hardest.length > 0 && (
            <Section title={t.hardest}>
              <HardWords words={hardest} />
            </Section>
          )}
          {picked && <AssignmentDialog assignment={picked} remove={remove} onClose={() => setPicked(null)} />}
        </>
      )}
    </Answered>
  );
}

function Grid({ id, term, onPick }: { id: string; term: Term; onPick(assignment: Assignment): void }): VNode {
  // The latest come first, so that on a phone they need no scrolling.
  const columns = [...term.assignments.entries()].reverse();
  return (
    <div class="group-scroll">
      <table class="group-grid" aria-label={t.tabs.term}>
        <thead>
          <tr>
            <th>{t.pupil}</th>
            <th>{t.right}</th>
            <th>{t.learnt}</th>
            {columns.map(([, assignment]) => (
              <th key={assignment.id}>
                <button type="button" aria-haspopup="dialog" onClick={() => onPick(assignment)}>
                  <bdi>{nameOf(assignment)}</bdi>
                  <small>{t.assignmentKinds[assignment.kind]}</small>
                  <small>{shortDay(assignment.at)}</small>
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {term.pupils.map((pupil) => (
            <tr key={pupil.id}>
              <th scope="row">
                <a href={href(`g/${id}/pupil?member=${pupil.id}`)}>
                  <bdi>{pupil.name}</bdi>
                </a>
              </th>
              <td>
                <b>{shareRight(pupil.grades)}</b>
              </td>
              <td>{pupil.learnt}</td>
              {columns.map(([at, assignment]) => {
                const { text, level } = describeGrade(pupil.grades[at] ?? null, assignment, pupil.since);
                return (
                  <td key={assignment.id} data-level={level}>
                    {text}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface AssignmentProps {
  assignment: Assignment;
  remove(assignment: Assignment): ReturnType<typeof request>;
  onClose(): void;
}

function AssignmentDialog({ assignment, remove, onClose }: AssignmentProps): VNode {
  const { id, kind, game, at, hasReport } = assignment;
  const [isSure, setSure] = useState(false);
  const path = `${kind === 'lesson' ? 'm' : 'c'}/${id}`;
  return (
    <Dialog title={nameOf(assignment)} onClose={onClose}>
      <p class="muted">{[t.assignmentKinds[kind], gameName(game), day(at)].join(' · ')}</p>
      {isSure ? (
        <Form action={t.delete} kind="danger" submit={() => remove(assignment)}>
          <p>{t.deleteAssignmentHint}</p>
        </Form>
      ) : (
        <>
          {hasReport && (
            <a class="button primary" href={href(`${path}/report`)}>
              {report.report}
            </a>
          )}
          {kind === 'homework' && (
            <a class="button" href={href(path)}>
              {t.linkAndTerms}
            </a>
          )}
          <Button kind="quiet" onClick={() => setSure(true)}>
            {t.delete}
          </Button>
        </>
      )}
    </Dialog>
  );
}

export function HardWords({ words }: { words: HardWord[] }): VNode {
  return (
    <ol class="group-list group-words">
      {words.map(({ word, clue, missed, asked }) => (
        <li key={`${word}\t${clue}`}>
          <span>
            <bdi>{word}</bdi>
            {clue && <small dir="auto">{clue}</small>}
          </span>
          <span class="hint">{t.missed({ missed, asked })}</span>
        </li>
      ))}
    </ol>
  );
}
