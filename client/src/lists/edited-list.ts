// A list as its owner edits it. Each change is saved to their lists and, in a lobby, to the room.
// What is shown is what the server last confirmed.

import { type Answer, OK } from '@parlor/shared/answer';
import * as t from '@parlor/shared/messages/lists';
import * as notes from '@parlor/shared/refusals/list-files';
import {
  entryKey,
  type ListEntry,
  type ListInPlay,
  type ListPreview,
  type ListSummary,
  MAX_LIST_NAME_LENGTH,
  type SavedList,
  type SharedList,
} from '@parlor/shared/word-list';
import { signal } from '@preact/signals';
import { randomText } from '../api/token.ts';
import { announce } from '../page/announce.ts';
import { request } from '../page/session.ts';

export interface ListState extends ListInPlay, SharedList {
  listId: string;
  /** 0 until it is among the player's lists. */
  revision: number;
  share: string | null;
}

type Change = (list: ListState) => Partial<ListState>;
type Report = Pick<ListPreview, 'skipped' | 'skippedCount'>;

/** Counts the lists that this tab has put in a room. */
export const roomListVersion = signal(0);

function blank(): ListState {
  return { listId: randomText(20), revision: 0, name: '', language: null, entries: [], reversed: false, share: null };
}

export class EditedList {
  readonly state = signal(blank());
  readonly error = signal<string | null>(null);
  /** What the latest addition left out. */
  readonly report = signal<Report | null>(null);
  /** The latest entry removed, for Undo. */
  readonly removed = signal<ListEntry | null>(null);
  readonly #roomPath: string | null;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(roomCode?: string) {
    this.#roomPath = roomCode ? `rooms/${roomCode}/words` : null;
  }

  /** Turns to one of the player's lists, or with null to a new one. */
  open(id: string | null): Promise<Answer> {
    return this.#inTurn(async () => {
      const found = id ? await this.#fetch(id) : ({ ok: true, list: blank() } as const);
      if (!found.ok) return found;
      this.report.value = null;
      this.removed.value = null;
      return this.#show(found.list);
    });
  }

  /** Turns to the list that the room holds, unless that is known to be this one. */
  followRoom(size: number): Promise<Answer> {
    return this.#inTurn(async () => {
      if (!this.#roomPath || this.state.value.entries.length === size) return OK;
      const held = await request<ListInPlay>(this.#roomPath);
      if (!held.ok) return held;
      const { entries, reversed, listId } = held;
      const saved = listId ? await this.#fetch(listId) : null;
      const list = { ...(saved?.ok ? saved.list : { ...blank(), entries }), reversed };
      // It may have been edited on its own page since.
      if (JSON.stringify(list.entries) !== JSON.stringify(entries)) return this.#show(list);
      this.state.value = list;
      return OK;
    });
  }

  /** `name` is for a list that has none yet, and the language for a new one. A room already has its own. */
  async add({ entries, skipped, skippedCount, language }: ListPreview, name = ''): Promise<Answer> {
    let repeats: Report['skipped'] = [];
    const answer = await this.change((list) => {
      const known = new Map(list.entries.map((entry) => [entryKey(entry), entry.word]));
      repeats = entries.flatMap((entry) => {
        const word = known.get(entryKey(entry));
        return word ? { text: entry.word, why: notes.skippedRepeat({ word }) } : [];
      });
      return {
        entries: [...list.entries, ...entries],
        name: list.name || name.slice(0, MAX_LIST_NAME_LENGTH),
        language: list.language ?? (this.#roomPath || list.entries.length > 0 ? null : language),
      };
    });
    if (!answer.ok) return answer;
    const count = skippedCount + repeats.length;
    this.report.value = { skipped: [...skipped, ...repeats.slice(0, 200)], skippedCount: count };
    announce(t.added({ count: this.state.value.entries.length, skipped: count }));
    return answer;
  }

  async remove(entry: ListEntry): Promise<void> {
    if ((await this.replace(entry, [])).ok) this.removed.value = entry;
  }

  replace(old: ListEntry, next: ListEntry[]): Promise<Answer> {
    return this.change(({ entries }) => {
      const meant =
        entries.find((entry) => entryKey(entry) === entryKey(old)) ?? entries.find((entry) => grewFrom(entry, old));
      return { entries: [...entries.filter((entry) => entry !== meant), ...next] };
    });
  }

  change(change: Change): Promise<Answer> {
    return this.#inTurn(() => this.#save(this.state.value, change, true));
  }

  reverse(reversed: boolean): Promise<Answer> {
    return this.#inTurn(() => this.#show({ ...this.state.value, reversed }));
  }

  share(shared: boolean): Promise<Answer> {
    return this.#inTurn(async () => {
      const method = shared ? 'PUT' : 'DELETE';
      const answer = await request<Pick<ListState, 'share'>>(`lists/${this.state.value.listId}/share`, { method });
      if (answer.ok) this.state.value = { ...this.state.value, share: answer.share };
      return answer;
    });
  }

  /** Resolves once every change so far has been answered. */
  async settled(): Promise<void> {
    await this.#queue;
  }

  async #save(before: ListState, change: Change, mayRetry: boolean): Promise<Answer> {
    const list = { ...before, ...change(before) };
    const { listId, name, language, entries, revision, reversed } = list;
    const body = { name, language, entries, revision };
    const saved = await request<{ list: ListSummary; entries: ListEntry[] }>(`lists/${listId}`, {
      method: 'PUT',
      body,
    });
    this.removed.value = null;
    if (saved.ok) return this.#show({ ...list, entries: saved.entries, revision: saved.list.revision });

    if (mayRetry && (saved.code === 'list-changed' || saved.code === 'unknown-list')) {
      // Changed on another device, or deleted there: the change is made again to what there is now.
      const now = await this.#fetch(listId);
      if (now.ok) return this.#save({ ...now.list, reversed }, change, false);
      if (now.code === 'unknown-list') return this.#save({ ...before, ...newIdentity() }, change, false);
    }
    // A class can play a list that there is no room to keep.
    if (!this.#roomPath || !(saved.code === 'lists-full' || saved.variant === 'saving')) return saved;
    const shown = await this.#show({ ...list, ...newIdentity() });
    if (shown.ok) this.error.value = t.playedNotKept({ why: saved.message });
    return shown;
  }

  async #fetch(id: string): Promise<Answer<{ list: ListState }>> {
    const found = await request<{ list: SavedList }>(`lists/${id}`);
    return found.ok ? { ok: true, list: { ...found.list, listId: id, reversed: false } } : found;
  }

  async #show(list: ListState): Promise<Answer> {
    const reversed = list.reversed && list.entries.some(({ clue }) => clue);
    const body = { entries: list.entries, reversed, listId: list.listId };
    const held = this.#roomPath && (await request<ListInPlay>(this.#roomPath, { method: 'PUT', body }));
    if (held && !held.ok) return held;
    this.state.value = { ...list, reversed, entries: held ? held.entries : list.entries };
    roomListVersion.value++;
    return OK;
  }

  /** One at a time, so that each builds on the answer to the last. */
  #inTurn(task: () => Promise<Answer>): Promise<Answer> {
    const result = this.#queue.then(async () => {
      this.error.value = null;
      const answer = await task();
      if (!answer.ok) this.error.value = answer.message;
      return answer;
    });
    this.#queue = result;
    return result;
  }
}

function newIdentity(): Partial<ListState> {
  const { listId, revision, share } = blank();
  return { listId, revision, share };
}

/** An answer that was accepted in a report since has been added to one of its sides. */
function grewFrom(entry: ListEntry, old: ListEntry): boolean {
  return (['word', 'clue'] as const).every((side) => `${entry[side] ?? ''} / `.startsWith(`${old[side] ?? ''} / `));
}
