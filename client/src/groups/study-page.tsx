// Revising a class's words, a saved list or a shared one.

import type { Answer } from '@parlor/shared/answer';
import type { StudyState, StudyVerdict } from '@parlor/shared/group';
import * as t from '@parlor/shared/messages/groups';
import * as marking from '@parlor/shared/refusals/marking';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { href, route } from '../page/router.ts';
import { request, saveCookie, storedToken, token } from '../page/session.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { Page } from '../ui/page.tsx';
import { Answered, day } from '../ui/record-parts.tsx';
import { useAttempt } from '../ui/use-attempt.ts';
import { Question } from './study-question.tsx';
import './groups.css';
import './study.css';

const SOURCES: Record<string, string> = { g: 'groupId', lists: 'listId', l: 'share' };

export default function StudyPage({ id }: { id: string }): VNode {
  // Nothing of one pupil's may stay on the screen for the next.
  return <ForReader key={storedToken.value ?? token()} id={id} />;
}

function ForReader({ id }: { id: string }): VNode {
  const [section = ''] = route.value.path.split('/');
  const source = { [SOURCES[section] ?? '']: id, reversed: route.value.query.has('reversed') };
  const [state, setState] = useState<Answer<StudyState>>();
  const begin = (early = false) => void request<StudyState>('study', { body: { ...source, early } }).then(setState);
  useEffect(() => {
    begin();
    saveCookie();
  }, []);
  const title = (state?.ok && state.title) || t.study;
  return (
    <Page title={title} heading={<bdi>{title}</bdi>} width="narrow">
      <Answered answer={state} reload={begin}>
        {(now) => <Sitting state={now} onNext={(next) => setState({ ok: true, ...next })} begin={begin} />}
      </Answered>
      {section === 'g' && state?.ok && !state.question && <p class="hint">{t.studySecret}</p>}
      <a class="button quiet" href={href(`${section}/${id}`)}>
        <Icon name="back" /> {section === 'g' ? t.backToClass : t.backToList}
      </a>
    </Page>
  );
}

interface SittingProps {
  state: StudyState;
  onNext(state: StudyState): void;
  begin(early: boolean): void;
}

function Sitting({ state, onNext, begin }: SittingProps): VNode {
  const { deck, question, words, learnt, left, dueAt } = state;
  const [marked, setMarked] = useState<(StudyState & { verdict: StudyVerdict }) | null>(null);
  const { refusal, attempt } = useAttempt();
  const send = (answer: string) =>
    attempt(async () => {
      const body = { number: question?.number, answer };
      const next = await request<StudyState & { verdict: StudyVerdict | null }>(`study/${deck}`, { body });
      if (next.ok && next.verdict) setMarked({ ...next, verdict: next.verdict });
      // It was answered in another tab, or the first answer to it was lost on its way back.
      else if (next.ok) onNext(next);
      return next;
    });
  function goOn(): void {
    if (marked) onNext(marked);
    setMarked(null);
  }
  return (
    <>
      <p class="study-progress muted">
        <span>{t.learntOf({ learnt: (marked ?? state).learnt, words })}</span>
        {question && <span>{t.toGo({ count: left })}</span>}
      </p>
      <section class="card stack study">
        {question &&
          (marked ? (
            <Verdict {...marked.verdict} clue={question.clue} onNext={goOn} />
          ) : (
            <Question key={question.number} question={question} onAnswer={send} />
          ))}
        {!question && words === 0 && <p>{t.noWords}</p>}
        {!question && words > 0 && (
          <>
            <h2>{learnt === words ? t.allLearnt : t.wellDone}</h2>
            {dueAt !== null && <p>{t.comeBack({ day: day(dueAt) })}</p>}
            <Button kind={dueAt === null ? 'primary' : undefined} big onClick={() => begin(dueAt !== null)}>
              {dueAt === null ? t.moreWords : t.practiseAnyway}
            </Button>
          </>
        )}
        {refusal && (
          <p class="error" role="alert">
            {refusal.message}
          </p>
        )}
      </section>
    </>
  );
}

function Verdict({ right, slip, word, note, clue, onNext }: StudyVerdict & { clue: string; onNext(): void }): VNode {
  const ref = useRef<HTMLButtonElement>(null);
  useEffect(() => ref.current?.focus(), []);
  return (
    <>
      <div class="study-verdict" data-right={right} role="alert">
        <p>
          <Icon name={right ? 'check' : 'close'} />{' '}
          {right ? t.correct : slip ? marking.nearlyRight({ slip }).message : t.notThat}
        </p>
        <h2 dir="auto">{word}</h2>
        {[clue, note].filter(Boolean).map((line) => (
          <p key={line} dir="auto">
            {line}
          </p>
        ))}
      </div>
      <button type="button" class="button primary big" ref={ref} onClick={onNext}>
        {t.next}
      </button>
    </>
  );
}
