// One of the player's lists, with no room.

import { type Answer, OK } from '@parlor/shared/answer';
import type { GroupSummary } from '@parlor/shared/group';
import * as challenges from '@parlor/shared/messages/challenges';
import * as t from '@parlor/shared/messages/lists';
import * as privacy from '@parlor/shared/messages/privacy';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { guestAddress } from '../page/address.ts';
import { download } from '../page/download.ts';
import { href, navigate, route } from '../page/router.ts';
import { request, storedToken } from '../page/session.ts';
import { toast } from '../page/toast.tsx';
import { Button } from '../ui/button.tsx';
import { CopyLink } from '../ui/copy-link.tsx';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { Notice } from '../ui/notice.tsx';
import { Loading, Page } from '../ui/page.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { useAttempt } from '../ui/use-attempt.ts';
import { AddWords, Problem } from './add-words.tsx';
import { Details } from './details.tsx';
import { EditedList, type ListState } from './edited-list.ts';
import { Entries, Reverse } from './entries.tsx';
import { Incoming } from './incoming.ts';
import { openLesson, play, playClass, saveCopy, titleOfList } from './my-lists.ts';
import { SetHomework } from './set-homework.tsx';

export default function ListPage({ id }: { id: string }): VNode {
  const list = useMemo(() => new EditedList(), []);
  const incoming = useMemo(() => new Incoming(list), [list]);
  const [opened, setOpened] = useState<Answer>();
  const [deleting, setDeleting] = useState(false);
  const [assigning, setAssigning] = useState(route.peek().query.has('homework'));
  const [teaching, setTeaching] = useState(false);
  const { answer: mine } = useAnswer<{ groups: GroupSummary[] }>('groups');
  const classes = mine?.ok ? mine.groups.filter(({ kind, owned }) => kind === 'class' && owned) : [];
  const { busy, attempt } = useAttempt();
  useEffect(() => {
    void list.open(id).then((answer) => {
      // Its owner has signed out in another tab, and what was waiting must not be saved as the next person's.
      if (!answer.ok) incoming.discard();
      setOpened(answer);
    });
  }, [list, id, storedToken.value]);
  if (!opened) return <Loading />;
  if (!opened.ok) return <NoList message={opened.message} />;

  const { entries, reversed } = list.state.value;
  const title = titleOfList(list.state.value);
  /** With whatever has been pasted or typed so far. */
  const withAll = (task: (whole: ListState) => Promise<Answer>) =>
    attempt(async () => {
      await list.settled();
      const added = await incoming.add();
      const answer = added.ok ? await task(list.state.value) : added;
      if (!answer.ok) toast(answer.message);
      return answer;
    });

  async function openHomework(): Promise<Answer> {
    await list.settled();
    setAssigning(true);
    return OK;
  }

  async function study(): Promise<Answer> {
    await list.settled();
    navigate(`lists/${list.state.value.listId}/study${reversed ? '?reversed' : ''}`);
    return OK;
  }

  async function teach(groupId: string): Promise<Answer> {
    await list.settled();
    return openLesson(groupId, { ...list.state.value, size: list.state.value.entries.length });
  }

  async function remove(): Promise<void> {
    incoming.discard();
    await list.settled();
    const answer = await request(`lists/${list.state.value.listId}`, { method: 'DELETE' });
    if (answer.ok) navigate('lists', { replace: true });
    else toast(answer.message);
  }

  return (
    <Page title={title} heading={<bdi>{title}</bdi>}>
      <div class="word-list-actions">
        <Button kind="primary" big icon="play" aria-busy={busy} onClick={() => withAll((whole) => play(whole))}>
          {t.playThis}
        </Button>
        <Button onClick={() => (classes.length > 0 ? setTeaching(true) : withAll(playClass))}>
          {privacy.playWithClass}
        </Button>
        <Button aria-haspopup="dialog" onClick={() => withAll(openHomework)}>
          {challenges.setHomework}
        </Button>
        <Button onClick={() => withAll(study)}>{t.study}</Button>
        <a class="button quiet" href={href('lists')}>
          <Icon name="back" /> {t.myLists}
        </a>
      </div>
      <section class="word-list card stack" aria-label={t.wordList}>
        <Details list={list} />
        <Reverse entries={entries} reversed={reversed} onChange={(next) => list.reverse(next)} />
        <Entries list={list} />
        <Problem message={list.error.value} />
        <AddWords incoming={incoming} />
      </section>
      <Sharing list={list} />
      <div class="word-list-actions">
        <Button icon="copy" onClick={() => withAll((whole) => saveCopy({ ...whole, name: t.copyOf({ title }) }))}>
          {t.makeCopy}
        </Button>
        <Button icon="down" onClick={() => withAll(exportCsv)}>
          {t.exportCsv}
        </Button>
        <Button kind="danger" aria-haspopup="dialog" onClick={() => setDeleting(true)}>
          {t.deleteList}
        </Button>
      </div>
      {assigning && mine && (
        <SetHomework list={list.state.value} classes={classes} onClose={() => setAssigning(false)} />
      )}
      {teaching && (
        <Dialog title={privacy.playWithClass} onClose={() => setTeaching(false)}>
          {classes.map((group) => (
            <Button key={group.id} onClick={() => withAll(() => teach(group.id))}>
              <bdi>{group.name}</bdi>
            </Button>
          ))}
          <Button kind="quiet" onClick={() => withAll(playClass)}>
            {t.anyoneWithCode}
          </Button>
        </Dialog>
      )}
      {deleting && (
        <Confirm title={t.deleteTitle} action={t.deleteIt} danger onConfirm={remove} onClose={() => setDeleting(false)}>
          {t.deleteWarning({ title })}
        </Confirm>
      )}
    </Page>
  );
}

export function NoList({ message }: { message: string }): VNode {
  return (
    <Notice title={t.noList} message={message}>
      <a class="button primary" href={href('lists')}>
        {t.myLists}
      </a>
    </Notice>
  );
}

function Sharing({ list }: { list: EditedList }): VNode {
  const { share } = list.state.value;
  const link = `${guestAddress()}l/${share}`;
  return (
    <section class="word-list card stack" aria-label={t.sharing}>
      <h2>{t.sharing}</h2>
      <p class="hint">{t.sharingHint}</p>
      {share && (
        <a href={link}>
          <bdi>{link}</bdi>
        </a>
      )}
      <div class="word-list-actions">
        {share && <CopyLink link={link} />}
        <Button onClick={() => list.share(!share)}>{share ? t.withdraw : t.shareByLink}</Button>
      </div>
    </section>
  );
}

async function exportCsv(list: ListState): Promise<Answer> {
  if (!(await download(`lists/${list.listId}/csv`, `${titleOfList(list)}.csv`))) toast(t.exportFailed);
  return OK;
}
