// Words on their way into a list: pasted text or a file, and what the server reads in it.

import { type Answer, OK } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/list-files';
import { type ListPreview, MAX_LIST_BYTES, type ReadOptions } from '@parlor/shared/word-list';
import { signal } from '@preact/signals';
import { reword } from '../page/reword.ts';
import { request } from '../page/session.ts';
import { toast } from '../page/toast.tsx';
import type { EditedList } from './edited-list.ts';

const TYPING_MS = 400;

export class Incoming {
  readonly text = signal('');
  readonly file = signal<File | null>(null);
  readonly options = signal<ReadOptions>({});
  /** The last that could be read, so that a choice which spoils the reading can be taken back. */
  readonly preview = signal<ListPreview | null>(null);
  /** What the host says that the words are in, if not what the file does. */
  readonly language = signal<string | null | undefined>(undefined);
  readonly error = signal<string | null>(null);
  /** What was read does not look like words, which other separators may mend. */
  readonly isJunk = signal(false);
  readonly #list: EditedList;
  #reading: Promise<Answer<ListPreview>> | null = null;
  #adding: Promise<Answer> = Promise.resolve(OK);
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(list: EditedList) {
    this.#list = list;
  }

  get isEmpty(): boolean {
    return !this.file.value && this.text.value.trim() === '';
  }

  type(text: string): void {
    const isPaste = text.length > this.text.value.length + 1;
    this.text.value = text;
    if (this.isEmpty) this.#startOver();
    else this.#readAfter(isPaste ? 0 : TYPING_MS);
  }

  /** Text that was waiting is added first. A file that was waiting was the wrong one, and is replaced. */
  async pick(file: File): Promise<void> {
    await this.settled();
    if (!this.file.value && !(await this.add()).ok) return;
    this.file.value = file;
    this.#startOver();
  }

  dropFile(): void {
    this.file.value = null;
    this.#startOver();
  }

  discard(): void {
    this.text.value = '';
    this.dropFile();
  }

  choose(options: ReadOptions): void {
    this.options.value = { ...this.options.value, ...options };
    this.#readAfter(0);
  }

  /** Another sheet or separator gives other columns, so what was said of the old ones goes. */
  divide(options: Pick<ReadOptions, 'sheet' | 'separator' | 'rowSeparator'>): void {
    const { encoding, sheet, separator, rowSeparator } = this.options.value;
    this.options.value = { encoding, sheet, separator, rowSeparator, ...options };
    this.#readAfter('sheet' in options ? 0 : TYPING_MS);
  }

  /** Adds whatever is waiting. Text that is refused stays, and so does whatever is typed meanwhile. */
  add(): Promise<Answer> {
    this.#adding = this.#adding.then(async () => {
      if (this.isEmpty) return OK;
      const [text, file] = [this.text.value, this.file.value];
      const seen = this.preview.value;
      const read = await this.#read();
      if (!read.ok) return read;
      const { value: language = read.language } = this.language;
      const added = await this.#list.add({ ...read, language }, file?.name.replace(/\.\w+$/, ''));
      if (!added.ok) return added;
      // Quicker than the preview, the host would never learn of a doubt.
      if (read !== seen && read.warnings[0]) toast(read.warnings[0].message);
      if (file) this.file.value = null;
      else if (this.text.value.startsWith(text)) this.text.value = this.text.value.slice(text.length);
      this.#startOver();
      return added;
    });
    return this.#adding;
  }

  async settled(): Promise<void> {
    await this.#adding;
  }

  #startOver(): void {
    this.options.value = {};
    this.preview.value = null;
    this.isJunk.value = false;
    this.error.value = null;
    this.#readAfter(0);
  }

  #readAfter(ms: number): void {
    this.#reading = null;
    clearTimeout(this.#timer);
    if (!this.isEmpty) this.#timer = setTimeout(() => this.#read(), ms);
  }

  async #read(): Promise<Answer<ListPreview>> {
    this.#reading ??= fetchPreview(this.file.value ?? new Blob([this.text.value]), this.options.value);
    const reading = this.#reading;
    const answer = await reading;
    if (this.#reading !== reading) return answer;
    this.error.value = answer.ok ? null : answer.message;
    // Once offered, the separators stay.
    this.isJunk.value ||= answer.ok
      ? answer.warnings.some(({ code }) => code === 'odd-entries')
      : answer.code === 'not-words';
    if (answer.ok) this.preview.value = answer;
    else this.#reading = null;
    return answer;
  }
}

export async function fetchPreview(body: object, options: ReadOptions = {}): Promise<Answer<ListPreview>> {
  if (body instanceof Blob && body.size > MAX_LIST_BYTES) return refusals.tooLargeList;
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(options)) if (value !== undefined) query.set(name, `${value ?? 'none'}`);
  const read = await request<ListPreview>(`list-preview?${query}`, { body });
  if (!read.ok) return read;
  const skipped = await Promise.all(read.skipped.map(async ({ text, why }) => ({ text, why: await reword(why) })));
  return { ...read, skipped, warnings: await Promise.all(read.warnings.map(reword)) };
}
