import { type Answer, OK } from '@parlor/shared/answer';
import type { RoomView } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { useEffect, useId, useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { plural } from '../../ui/format.ts';
import { useAttempt } from '../../ui/use-attempt.ts';
import { Entries } from './entries.tsx';
import { type RememberedList, titleOf } from './remembered.ts';
import { RoomList } from './room-list.ts';
import './word-list.css';

export default function Editor({ room }: { room: RoomView }): VNode {
  const list = useMemo(() => new RoomList(room.code), [room.code]);
  useEffect(() => void list.load(room.listSize), [list, room.listSize]);
  const inherited = list.current.value?.words.length === 0 && !list.skipped.value && room.listSize > 0;

  return (
    <section class="word-list stack" aria-label="Word list">
      {inherited && (
        <p class="hint">
          An earlier host left a list of {plural(room.listSize, 'entry', 'entries')}. Play with it unseen, or replace it
          here.
        </p>
      )}
      <AddWords list={list} />
      {list.error.value && (
        <p class="error" role="alert">
          {list.error.value}
        </p>
      )}
      <SkippedEntries list={list} />
      <Entries list={list} />
      <OtherLists list={list} />
    </section>
  );
}

function AddWords({ list }: { list: RoomList }): VNode {
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const { busy, attempt } = useAttempt();
  const empty = text.trim() === '';

  async function add(): Promise<Answer> {
    // Whatever was typed meanwhile stays, and so does text that was refused.
    if (!empty && (await list.add(text))) setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
    return OK;
  }

  async function upload(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await list.upload(file);
    // Or choosing the same file again, once mended, would do nothing.
    input.value = '';
  }

  return (
    <div class="field">
      <label class="field-label" for={id}>
        Paste or type words
      </label>
      <textarea
        class="input"
        id={id}
        rows={3}
        value={text}
        placeholder="apple, bread, ice cream"
        autocapitalize="off"
        aria-describedby={`${id}-hint`}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <p class="hint" id={`${id}-hint`}>
        {empty ? 'One a line, or with commas between. Only you see them.' : 'Not in the list until you add them.'}
      </p>
      <div class="row">
        <Button icon="plus" aria-disabled={empty} aria-busy={busy} onClick={() => attempt(add)}>
          Add words
        </Button>
        <Button onClick={() => picker.current?.click()}>Upload a file</Button>
        <input type="file" hidden ref={picker} onChange={(event) => upload(event.currentTarget)} />
      </div>
    </div>
  );
}

function SkippedEntries({ list }: { list: RoomList }): VNode | null {
  const { skipped = [], skippedCount = 0 } = list.skipped.value ?? {};
  if (skippedCount === 0) return null;
  return (
    <details class="word-list-skipped" open={skippedCount <= 5}>
      <summary>{skippedCount.toLocaleString('en')} skipped</summary>
      <ul class="word-list-reasons" aria-label="Skipped">
        {skipped.map(({ text, reason }, at) => (
          <li key={at}>
            <bdi>{text}</bdi> <span class="muted">{reason}</span>
          </li>
        ))}
      </ul>
      {skippedCount > skipped.length && <p class="hint">Only the first {skipped.length} are listed.</p>}
    </details>
  );
}

function OtherLists({ list }: { list: RoomList }): VNode | null {
  const [doomed, setDoomed] = useState<RememberedList | null>(null);
  const others = list.remembered.value.filter(({ id }) => id !== list.current.value?.id);
  if (others.length === 0) return null;
  return (
    <div class="field">
      <span class="field-label">Saved in this browser</span>
      <ul class="word-list-saved" aria-label="Saved lists">
        {others.map((other) => (
          <li key={other.id}>
            <span>
              <bdi>{titleOf(other)}</bdi> <span class="hint">{plural(other.words.length, 'entry', 'entries')}</span>
            </span>
            <Button aria-label={`Use ${titleOf(other)}`} onClick={() => list.use(other)}>
              Use
            </Button>
            <Button
              kind="quiet"
              icon="close"
              aria-label={`Forget ${titleOf(other)}`}
              onClick={() => setDoomed(other)}
            />
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title="Forget this list?"
          action="Forget it"
          danger
          onConfirm={() => list.forget(doomed.id)}
          onClose={() => setDoomed(null)}
        >
          “{titleOf(doomed)}” will be removed from this browser.
        </Confirm>
      )}
    </div>
  );
}
