// My lists: a new one from pasted words, and those that there are.

import { type Answer, OK } from '@parlor/shared/answer';
import * as challenges from '@parlor/shared/messages/challenges';
import * as t from '@parlor/shared/messages/lists';
import * as privacy from '@parlor/shared/messages/privacy';
import type { Me } from '@parlor/shared/records';
import * as refusals from '@parlor/shared/refusals/list-files';
import type { ListSummary } from '@parlor/shared/word-list';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { href, navigate } from '../page/router.ts';
import { saveCookie, storedToken } from '../page/session.ts';
import { mayHost } from '../page/site.ts';
import { toast } from '../page/toast.tsx';
import { Button } from '../ui/button.tsx';
import { Loading, Page } from '../ui/page.tsx';
import { SignInToHost } from '../ui/site-links.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { useAttempt } from '../ui/use-attempt.ts';
import { AddWords, Problem } from './add-words.tsx';
import { EditedList } from './edited-list.ts';
import { Incoming } from './incoming.ts';
import { fetchMyLists, languageName, play, playClass, titleOf } from './my-lists.ts';

export default function ListsPage(): VNode {
  const [mine, setMine] = useState<Answer<{ lists: ListSummary[] }>>();
  const me = useAnswer<Me>('account').answer;
  // The cookie keeps the key to a guest's lists where a browser clears its storage.
  useEffect(() => void fetchMyLists().then(setMine).then(saveCookie), [storedToken.value]);
  return (
    <Page title={t.myLists}>
      {mayHost.value ? <NewList /> : <SignInToHost />}
      {!mine && <Loading />}
      {mine && !mine.ok && <Problem message={mine.message} />}
      {mine?.ok && mine.lists.length > 0 && (
        <ul class="word-list-saved card" aria-label={t.myLists}>
          {mine.lists.map((list) => (
            <SavedRow key={list.id} list={list} />
          ))}
        </ul>
      )}
      {me?.ok && !me.account && (mayHost.value || (mine?.ok && mine.lists.length > 0)) && (
        <p class="hint">{t.asGuest({ a: (text) => <a href={href('account')}>{text}</a> })}</p>
      )}
    </Page>
  );
}

function NewList(): VNode {
  const list = useMemo(() => new EditedList(), []);
  const incoming = useMemo(() => new Incoming(list), [list]);
  const { busy, refusal, attempt } = useAttempt();

  const addThen = (next: () => Promise<Answer>) =>
    attempt(async () => {
      const wasSeen = incoming.preview.value !== null;
      // Its own refusals are shown where they arise.
      if (!(await incoming.add()).ok) return OK;
      // This page is about to go, and with it the list of what was skipped.
      const { skipped: [first] = [], skippedCount = 0 } = list.report.value ?? {};
      if (first && !wasSeen) toast(t.leftOut({ text: first.text, why: first.why.message, more: skippedCount - 1 }));
      return list.state.value.entries.length > 0 ? next() : refusals.noWordsInFile;
    });
  async function edit(query = ''): Promise<Answer> {
    navigate(`lists/${list.state.value.listId}${query}`);
    return OK;
  }

  return (
    <section class="word-list card stack" aria-label={t.newList}>
      <h2>{t.newList}</h2>
      <AddWords incoming={incoming} asksLanguage={list.state.value.entries.length === 0}>
        <Button kind="primary" icon="play" aria-busy={busy} onClick={() => addThen(() => play(list.state.value))}>
          {t.playThis}
        </Button>
        <Button onClick={() => addThen(() => playClass(list.state.value))}>{privacy.playWithClass}</Button>
        <Button onClick={() => addThen(() => edit('?homework'))}>{challenges.setHomework}</Button>
        <Button onClick={() => addThen(edit)}>{t.saveList}</Button>
      </AddWords>
      {list.state.value.entries.length > 0 && !busy && (
        <p class="hint">{t.soFar({ count: list.state.value.entries.length })}</p>
      )}
      <Problem message={list.error.value ?? (incoming.isEmpty ? refusal?.message : null)} />
    </section>
  );
}

function SavedRow({ list }: { list: ListSummary }): VNode {
  const { busy, refusal, attempt } = useAttempt();
  const title = titleOf(list);
  const facts = [
    t.entryCount({ count: list.size }),
    list.language && languageName(list.language),
    list.share && t.isShared,
  ];

  async function playIt(open: typeof play): Promise<Answer> {
    const whole = new EditedList();
    const opened = await whole.open(list.id);
    return opened.ok ? open(whole.state.value) : opened;
  }

  return (
    <li>
      <a href={href(`lists/${list.id}`)}>
        <bdi>{title}</bdi> <span class="hint">{facts.filter(Boolean).join(' · ')}</span>
      </a>
      {list.size > 0 && (
        <Button
          icon="play"
          aria-label={t.playList({ title })}
          aria-busy={busy}
          onClick={() => attempt(() => playIt(play))}
        >
          {t.play}
        </Button>
      )}
      {list.size > 0 && (
        <Button aria-label={privacy.playListWithClass({ title })} onClick={() => attempt(() => playIt(playClass))}>
          {privacy.classPreset}
        </Button>
      )}
      <Problem message={refusal?.message} />
    </li>
  );
}
