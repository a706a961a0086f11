// A class, for its teachers.

import * as challenges from '@parlor/shared/messages/challenges';
import * as t from '@parlor/shared/messages/groups';
import * as teach from '@parlor/shared/messages/teach';
import type { ListSummary } from '@parlor/shared/word-list';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { openLesson, titleOf } from '../lists/my-lists.ts';
import { href, navigate, route } from '../page/router.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Segmented } from '../ui/fields.tsx';
import { Answered } from '../ui/record-parts.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { useAttempt } from '../ui/use-attempt.ts';
import { AddPupils } from './add-pupils.tsx';
import { GroupSettings, Members } from './members.tsx';
import { type GroupProps, HomeworkList, linkToGroup, Section, SharedLink } from './parts.tsx';
import { TermGrid } from './term.tsx';

type Task = 'lesson' | 'homework';

const TABS = Object.entries(t.tabs).map(([value, label]) => ({ value, label }));

export default function ClassDesk(props: GroupProps): VNode {
  const { group, members, homework, room } = props.page;
  const [first] = useState(members.length > 0 ? 'term' : 'pupils');
  const tab = route.value.query.get('tab') ?? first;
  const [task, setTask] = useState<Task | null>(null);
  return (
    <>
      <div class="group-actions unprinted">
        {room && (
          <a class="button primary" href={href(`r/${room}`)}>
            {t.backToLesson}
          </a>
        )}
        <Button
          kind={room || members.length === 0 ? undefined : 'primary'}
          icon="play"
          aria-haspopup="dialog"
          onClick={() => setTask('lesson')}
        >
          {t.startLesson}
        </Button>
        <Button aria-haspopup="dialog" onClick={() => setTask('homework')}>
          {t.setHomework}
        </Button>
      </div>
      <div class="group-tabs unprinted">
        <Segmented
          label={t.show}
          value={tab}
          options={TABS}
          onChange={(next) => navigate(`g/${group.id}?tab=${next}`, { replace: true })}
        />
      </div>
      {tab === 'term' && homework.length > 0 && (
        <div class="unprinted">
          <Section title={t.openHomework}>
            <HomeworkList homework={homework} size={members.length} />
          </Section>
        </div>
      )}
      {tab === 'term' && <TermGrid {...props} />}
      {tab === 'pupils' && (
        <div class="group-columns">
          {members.length > 0 && (
            <Section title={t.size({ kind: 'pupils', count: members.length })}>
              <a class="button" href={href(`g/${group.id}/cards`)}>
                {t.printCards}
              </a>
              <Members {...props} />
            </Section>
          )}
          <div class="stack">
            <AddPupils {...props} />
            <Section title={t.classLink}>
              <SharedLink link={linkToGroup(group.id)} hint={t.classLinkHint} />
            </Section>
          </div>
        </div>
      )}
      {tab === 'settings' && <GroupSettings {...props} />}
      {task && <PickList groupId={group.id} task={task} onClose={() => setTask(null)} />}
    </>
  );
}

function PickList({ groupId, task, onClose }: { groupId: string; task: Task; onClose(): void }): VNode {
  const fetched = useAnswer<{ lists: ListSummary[] }>('lists');
  const { refusal, attempt } = useAttempt();
  function pick(list: ListSummary): void {
    if (task === 'homework') navigate(`lists/${list.id}?homework&class=${groupId}`);
    else void attempt(() => openLesson(groupId, { ...list, listId: list.id, reversed: false }));
  }
  return (
    <Dialog title={task === 'lesson' ? t.startLesson : challenges.setHomework} onClose={onClose}>
      <Answered {...fetched}>
        {({ lists }) => (
          <>
            <p>{lists.length > 0 ? t.whichList : t.noLists}</p>
            {lists.map((list) => (
              <Button key={list.id} onClick={() => pick(list)}>
                <bdi>{titleOf(list)}</bdi>
              </Button>
            ))}
          </>
        )}
      </Answered>
      {refusal && (
        <p class="error" role="alert">
          {refusal.message}
        </p>
      )}
      {task === 'lesson' && (
        <Button kind="quiet" onClick={() => attempt(() => openLesson(groupId, null))}>
          {t.withoutList}
        </Button>
      )}
      <a class="button quiet" href={href('lists')}>
        {teach.lists}
      </a>
    </Dialog>
  );
}
