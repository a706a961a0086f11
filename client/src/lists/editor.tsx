// The room's list, in the lobby.

import { OK } from '@parlor/shared/answer';
import * as t from '@parlor/shared/messages/lists';
import type { RoomView } from '@parlor/shared/room';
import type { ListSummary } from '@parlor/shared/word-list';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { unsavedWords } from '../member/unsaved.ts';
import { Button } from '../ui/button.tsx';
import { AddWords, Problem } from './add-words.tsx';
import { Details } from './details.tsx';
import { EditedList } from './edited-list.ts';
import { Entries, Reverse } from './entries.tsx';
import { fitSummary, useFit } from './fit.tsx';
import { Incoming } from './incoming.ts';
import { fetchMyLists, speak, titleOf } from './my-lists.ts';

interface Editing {
  code: string;
  list: EditedList;
  incoming: Incoming;
}

/** Outlives the editor, which goes whenever the settings are folded or another game is picked. */
let editing: Editing | undefined;

function editingIn(code: string): Editing {
  if (editing?.code === code) return editing;
  const list = new EditedList(code);
  editing = { code, list, incoming: new Incoming(list) };
  return editing;
}

export default function Editor({ room }: { room: RoomView }): VNode {
  const { list, incoming } = editingIn(room.code);
  const { entries, reversed } = list.state.value;
  const fit = useFit(room);
  useLayoutEffect(() => void list.followRoom(room.listSize), [list, room.listSize]);
  useLayoutEffect(() => {
    unsavedWords.add = () => list.settled().then(() => incoming.add());
    return () => {
      // Text that is out of sight must not keep a match from starting.
      unsavedWords.add = () => incoming.settled().then(() => list.settled().then(() => OK));
    };
  }, [list, incoming]);

  async function turnTo(id: string | null): Promise<void> {
    await incoming.add();
    if ((await list.open(id)).ok) await speak(list.state.value.language);
  }

  return (
    <section class="word-list in-room stack" aria-label={t.wordList}>
      {entries.length === 0 && fit?.unfit.length === 0 && <p class="hint">{t.inherited({ count: room.listSize })}</p>}
      <AddWords incoming={incoming} />
      <Problem message={list.error.value} />
      <Entries list={list} fit={fit} />
      {entries.length > 0 && (
        <>
          {fit && fit.suitable < fit.total && <p class="hint">{fitSummary(fit)}</p>}
          <Reverse entries={entries} reversed={reversed} onChange={(next) => list.reverse(next)} />
          <Details list={list} onLanguage={speak} />
          <div class="word-list-head">
            <p class="hint">{t.keptInMyLists}</p>
            <Button kind="quiet" onClick={() => turnTo(null)}>
              {t.newList}
            </Button>
          </div>
        </>
      )}
      <OtherLists current={list.state.value.listId} onUse={turnTo} />
    </section>
  );
}

function OtherLists({ current, onUse }: { current: string; onUse(id: string): void }): VNode | null {
  const [lists, setLists] = useState<ListSummary[]>([]);
  useEffect(() => void fetchMyLists().then((answer) => answer.ok && setLists(answer.lists)), [current]);
  const others = lists.filter(({ id, size }) => id !== current && size > 0);
  if (others.length === 0) return null;
  return (
    <div class="field">
      <span class="field-label">{t.myLists}</span>
      <ul class="word-list-saved word-list-scroll" aria-label={t.myLists}>
        {others.map((other) => (
          <li key={other.id}>
            <span>
              <bdi>{titleOf(other)}</bdi> <span class="hint">{t.entryCount({ count: other.size })}</span>
            </span>
            <Button aria-label={t.useList({ title: titleOf(other) })} onClick={() => onUse(other.id)}>
              {t.use}
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}
