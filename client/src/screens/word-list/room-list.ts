// The room's list as the host edits it. What is shown is what the server last confirmed, less the removals on their way.

import type { Answer } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/list-files';
import { MAX_LIST_BYTES, type PlainList } from '@parlor/shared/word-list';
import { computed, signal } from '@preact/signals';
import { request } from '../../session.ts';
import { announce } from '../../ui/announce.ts';
import { plural } from '../../ui/format.ts';
import { forgetList, listOf, type RememberedList, rememberedLists, rememberList } from './remembered.ts';

type SavedWordList = PlainList & { skippedCount: number };

export class RoomList {
  /** Null until the server has answered. */
  readonly current = signal<RememberedList | null>(null);
  readonly remembered = signal(rememberedLists());
  readonly skipped = signal<Pick<SavedWordList, 'skipped' | 'skippedCount'> | null>(null);
  readonly error = signal<string | null>(null);
  /** The latest entry removed, for Undo. */
  readonly removed = signal<string | null>(null);
  private readonly leaving = signal<ReadonlySet<string>>(new Set());
  readonly words = computed(() => this.current.value?.words.filter((word) => !this.leaving.value.has(word)) ?? []);

  private readonly path: string;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(code: string) {
    this.path = `rooms/${code}/words`;
  }

  /** Fetches the list unless it is already known to have this many entries. */
  load(size: number): Promise<void> {
    return this.inTurn(async () => {
      if (this.current.value?.words.length === size) return;
      const answer = await request<{ words: string[] }>(this.path);
      this.error.value = answer.ok ? null : answer.message;
      if (answer.ok && answer.words.length !== this.current.value?.words.length)
        this.current.value = listOf(answer.words);
    });
  }

  add(text: string): Promise<boolean> {
    return this.inTurn(() => this.save('POST', new Blob([text]), (words) => this.edited(words)));
  }

  upload(file: File): Promise<boolean> {
    return this.inTurn(() => this.save('PUT', file, (words) => listOf(words, file.name.replace(/\.\w+$/, ''))));
  }

  use(list: RememberedList): Promise<boolean> {
    return this.inTurn(() => this.save('PUT', { words: list.words }, (words) => ({ ...list, words })));
  }

  /** The list so far stays among those remembered. */
  startAfresh(): Promise<boolean> {
    return this.use(listOf([]));
  }

  /** Removals made while one is being saved go together in the next request. */
  remove(word: string): Promise<void> {
    this.leaving.value = new Set([...this.leaving.value, word]);
    return this.inTurn(async () => {
      const batch = this.leaving.value;
      if (batch.size === 0) return;
      const saved = await this.save('PUT', { words: this.words.value }, (words) => this.edited(words));
      this.leaving.value = new Set([...this.leaving.value].filter((each) => !batch.has(each)));
      if (saved) this.removed.value = [...batch].at(-1) ?? null;
    });
  }

  restore(word: string): Promise<boolean> {
    return this.inTurn(() => this.save('POST', { words: [word] }, (words) => this.edited(words)));
  }

  rename(name: string): void {
    if (this.current.value) this.show({ ...this.current.value, name });
  }

  forget(id: string): void {
    forgetList(id);
    this.remembered.value = rememberedLists();
  }

  private async save(method: string, body: object, toList: (words: string[]) => RememberedList): Promise<boolean> {
    const answer: Answer<SavedWordList> =
      body instanceof Blob && body.size > MAX_LIST_BYTES
        ? refusals.tooLargeList
        : await request(this.path, { method, body });
    this.error.value = answer.ok ? null : answer.message;
    if (!answer.ok) return false;

    const list = toList(answer.words);
    // Tidying a list should not take away the report of what its file lacked.
    if (body instanceof Blob || list.id !== this.current.value?.id) this.skipped.value = answer;
    this.removed.value = null;
    this.show(list);
    const skipped = answer.skippedCount > 0 ? `, ${answer.skippedCount} skipped` : '';
    announce(`${plural(list.words.length, 'entry', 'entries')} in the list${skipped}.`);
    return true;
  }

  private edited(words: string[]): RememberedList {
    return { ...(this.current.value ?? listOf(words)), words };
  }

  private show(list: RememberedList): void {
    this.current.value = list;
    if (list.words.length > 0) rememberList(list);
    else forgetList(list.id);
    this.remembered.value = rememberedLists();
  }

  /** One request at a time, so that each builds on the answer to the last. */
  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.queue.then(task);
    this.queue = result;
    return result;
  }
}
