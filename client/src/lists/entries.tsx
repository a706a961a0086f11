import type { Answer } from '@parlor/shared/answer';
import { plainForm, splitNote } from '@parlor/shared/games/entry';
import * as t from '@parlor/shared/messages/lists';
import * as notes from '@parlor/shared/refusals/list-files';
import { entryKey, type ListEntry, type ListFit, MAX_CLUE_LENGTH, withNotesApart } from '@parlor/shared/word-list';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Switch, TextField } from '../ui/fields.tsx';
import { Icon } from '../ui/icon.tsx';
import { useAttempt } from '../ui/use-attempt.ts';
import { Answers, AnswersInFull } from './answers.tsx';
import type { EditedList } from './edited-list.ts';
import { fetchPreview } from './incoming.ts';
import { Reasons } from './reasons.tsx';

/** Ten thousand buttons would stall a phone, so a long list is searched, or shown this many at a time. */
const PAGE = 100;
const SEARCHABLE_FROM = 30;

export function Entries({ list, fit }: { list: EditedList; fit?: ListFit | null }): VNode | null {
  const [query, setQuery] = useState('');
  const [limit, setLimit] = useState(PAGE);
  const [editing, setEditing] = useState<ListEntry | null>(null);
  const heading = useRef<HTMLParagraphElement>(null);
  const { entries, reversed } = list.state.value;
  const removed = list.removed.value;
  const { skipped = [], skippedCount = 0 } = list.report.value ?? {};
  if (entries.length === 0 && !removed) return null;

  const searchable = entries.length >= SEARCHABLE_FROM;
  const sought = searchable ? fold(query.trim()) : '';
  const found = sought ? entries.filter(({ word, clue }) => fold(`${word}\n${clue ?? ''}`).includes(sought)) : entries;
  const unfit = new Map(fit?.unfit.map(({ text, why }) => [text, why.message]));
  const askedSide = ({ word, clue }: ListEntry): string => (reversed && clue) || word;
  const whyUnfit = (entry: ListEntry) => unfit.get(splitNote(askedSide(entry)).text) ?? unfit.get(entry.word);

  function remove(entry: ListEntry, button: HTMLElement): void {
    // The button is about to go, and would take the keyboard's place in the list with it.
    const item = button.parentElement;
    const neighbour = (item?.nextElementSibling ?? item?.previousElementSibling)?.lastElementChild;
    (neighbour instanceof HTMLElement ? neighbour : heading.current)?.focus({ preventScroll: true });
    void list.remove(entry);
  }

  return (
    <div class="stack">
      <Reasons title={t.skippedCount({ count: skippedCount })} label={t.skipped} items={skipped} count={skippedCount} />
      <p class="field-label word-list-count" tabIndex={-1} ref={heading}>
        {t.entryCount({ count: entries.length })}
      </p>
      {searchable && <TextField label={t.find} value={query} onChange={setQuery} autocomplete="off" />}
      {sought && found.length === 0 && <p class="hint">{t.noMatch}</p>}
      <div class="word-list-scroll" hidden={found.length === 0}>
        <ul class="word-list-entries" aria-label={t.entries}>
          {found.slice(0, limit).map((entry) => (
            <li key={entryKey(entry)}>
              <button type="button" class="word-list-entry" aria-haspopup="dialog" onClick={() => setEditing(entry)}>
                <bdi class="word-list-word">{entry.word}</bdi>
                {entry.clue && <bdi class="muted">{entry.clue}</bdi>}
                {entry.note && <bdi class="word-list-note">{entry.note}</bdi>}
                <Answers side={askedSide(entry)} />
                {whyUnfit(entry) && <span class="word-list-unfit">{whyUnfit(entry)}</span>}
              </button>
              <button
                type="button"
                class="word-list-remove"
                aria-label={t.remove({ word: entry.word })}
                onClick={(event) => remove(entry, event.currentTarget)}
              >
                <Icon name="close" />
              </button>
            </li>
          ))}
        </ul>
        {found.length > limit && (
          <Button kind="quiet" onClick={() => setLimit(limit + PAGE)}>
            {t.showMore({ count: found.length - limit })}
          </Button>
        )}
      </div>
      {removed && (
        <div class="word-list-head">
          <p class="hint">{t.removed({ word: removed.word })}</p>
          <Button kind="quiet" onClick={() => list.replace(removed, [removed])}>
            {t.undo}
          </Button>
        </div>
      )}
      {editing && <EntryDialog list={list} entry={editing} onClose={() => setEditing(null)} />}
    </div>
  );
}

interface ReverseProps {
  entries: ListEntry[];
  reversed: boolean;
  onChange(reversed: boolean): void;
}

export function Reverse({ entries, reversed, onChange }: ReverseProps): VNode | null {
  const { word, clue } = withNotesApart(entries.find((entry) => entry.clue) ?? { word: '', clue: null });
  if (!word || !clue) return null;
  const hint = t.direction(
    reversed ? { shown: word, guessed: plainForm(clue) } : { shown: clue, guessed: plainForm(word) },
  );
  return <Switch label={t.reverse} hint={hint} value={reversed} onChange={onChange} />;
}

function EntryDialog({ list, entry, onClose }: { list: EditedList; entry: ListEntry; onClose(): void }): VNode {
  const [word, setWord] = useState(entry.word);
  const [clue, setClue] = useState(entry.clue ?? '');
  const [note, setNote] = useState(entry.note ?? '');
  const { busy, refusal, attempt } = useAttempt();
  const { reversed } = list.state.value;
  const [asked, setAsked] = reversed && clue ? [clue, setClue] : [word, setWord];

  async function save(): Promise<Answer> {
    // Checked first, since saving would drop an entry that cannot be played.
    const read = await fetchPreview({ entries: [{ word, clue, note }] });
    if (!read.ok) return read;
    const keys = read.entries.map(entryKey).filter((key) => key !== entryKey(entry));
    const twin = list.state.value.entries.find((it) => keys.includes(entryKey(it)));
    const answer = read.skipped[0]?.why ?? (twin ? notes.skippedRepeat(twin) : await list.replace(entry, read.entries));
    if (answer.ok) onClose();
    return answer;
  }

  return (
    <Dialog title={t.editEntry} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void attempt(save);
        }}
      >
        <TextField
          label={t.word}
          value={word}
          onChange={setWord}
          hint={t.wordHint}
          maxLength={MAX_CLUE_LENGTH}
          error={refusal?.message}
          autocapitalize="off"
        />
        <TextField label={t.clue} value={clue} onChange={setClue} maxLength={MAX_CLUE_LENGTH} autocapitalize="off" />
        <TextField
          label={t.note}
          hint={t.noteHint}
          value={note}
          onChange={setNote}
          maxLength={MAX_CLUE_LENGTH}
          autocapitalize="off"
        />
        {asked.trim() !== '' && <AnswersInFull side={asked.trim()} onChange={setAsked} />}
        <Button kind="primary" type="submit" aria-busy={busy}>
          {t.save}
        </Button>
      </form>
    </Dialog>
  );
}

function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}
