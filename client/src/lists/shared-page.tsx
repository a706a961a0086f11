// Someone's list, for whoever has its link.

import * as t from '@parlor/shared/messages/lists';
import type { SharedList } from '@parlor/shared/word-list';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { href } from '../page/router.ts';
import { mayHost } from '../page/site.ts';
import { Button } from '../ui/button.tsx';
import { Loading, Page } from '../ui/page.tsx';
import { SignInToHost } from '../ui/site-links.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { useAttempt } from '../ui/use-attempt.ts';
import { Problem } from './add-words.tsx';
import { Reverse } from './entries.tsx';
import { NoList } from './list-page.tsx';
import { play, saveCopy, titleOfList } from './my-lists.ts';
import { EntryTable } from './preview.tsx';

const SHOWN = 1000;

export default function SharedPage({ id: secret }: { id: string }): VNode {
  const { answer } = useAnswer<{ list: SharedList }>(`shared-lists/${secret}`);
  const [reversed, setReversed] = useState(false);
  const { busy, refusal, attempt } = useAttempt();
  if (!answer) return <Loading />;
  if (!answer.ok) return <NoList message={answer.message} />;
  const { list } = answer;
  const title = titleOfList(list);
  return (
    <Page title={title} heading={<bdi>{title}</bdi>}>
      {mayHost.value ? (
        <div class="word-list-actions">
          <Button
            kind="primary"
            big
            icon="play"
            aria-busy={busy}
            onClick={() => attempt(() => play({ ...list, reversed, listId: null }, true))}
          >
            {t.playThis}
          </Button>
          <Button icon="copy" onClick={() => attempt(() => saveCopy(list))}>
            {t.saveCopy}
          </Button>
        </div>
      ) : (
        <SignInToHost />
      )}
      <a class="button" href={href(`l/${secret}/study${reversed ? '?reversed' : ''}`)}>
        {t.study}
      </a>
      <Problem message={refusal?.message} />
      <div class="word-list card stack">
        <Reverse entries={list.entries} reversed={reversed} onChange={setReversed} />
        <EntryTable caption={t.entryCount({ count: list.entries.length })} entries={list.entries} limit={SHOWN} />
      </div>
    </Page>
  );
}
