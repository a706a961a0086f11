// What the screens do with a player's lists as wholes.

import type { Answer } from '@parlor/shared/answer';
import { plainForm } from '@parlor/shared/games/entry';
import { isLanguage } from '@parlor/shared/language';
import { LANGUAGE } from '@parlor/shared/messages/languages';
import * as t from '@parlor/shared/messages/lists';
import { type ListInPlay, type ListSummary, MAX_LIST_NAME_LENGTH, type SharedList } from '@parlor/shared/word-list';
import { act } from '../member/act.ts';
import { enter } from '../member/entry.ts';
import { navigate } from '../page/router.ts';
import { client, request, savedName } from '../page/session.ts';
import { moveBrowserLists } from './browser-lists.ts';

const CLASS_ROUNDS = 10;

export async function fetchMyLists(): Promise<Answer<{ lists: ListSummary[] }>> {
  await moveBrowserLists();
  return request('lists');
}

export function titleOf({ name, sample, size }: Pick<ListSummary, 'name' | 'sample' | 'size'>): string {
  return name || sample.slice(0, 3).join(', ') + (size > 3 ? '…' : '') || t.emptyList;
}

export function titleOfList({ name, entries }: SharedList): string {
  return titleOf({ name, sample: entries.slice(0, 3).map(({ word }) => plainForm(word)), size: entries.length });
}

export function languageName(tag: string): string {
  return new Intl.DisplayNames(LANGUAGE, { type: 'language' }).of(tag) ?? tag;
}

/** Opens a room that is set to play the list, with this player as its host. */
export function play(
  { entries, reversed, listId, language }: ListInPlay & SharedList,
  isPrivate = false,
): Promise<Answer> {
  return host('rooms', { entries, reversed, listId, private: isPrivate }, reversed ? null : language);
}

async function host(path: string, body: object, language: string | null): Promise<Answer> {
  const created = await request<{ code: string }>(path, { body });
  if (!created.ok) return created;
  const entered = await enter(created.code, 'player', savedName() || t.hostName);
  // The room's own door asks for a better name.
  if (!entered.ok) navigate(`r/${created.code}`);
  else await speak(language ?? LANGUAGE);
  return created;
}

/** The same with the Class preset, and a match long enough for the list. */
export async function playClass(list: ListInPlay & SharedList): Promise<Answer> {
  return teach(await play(list), list.entries.length);
}

type LessonList = Pick<ListInPlay, 'listId' | 'reversed'> & Pick<ListSummary, 'language' | 'size'>;

/** A room that only the pupils of this class can enter. */
export async function openLesson(groupId: string, list: LessonList | null): Promise<Answer> {
  const body = { listId: list?.listId ?? undefined, reversed: list?.reversed };
  return teach(
    await host(`groups/${groupId}/room`, body, list?.reversed ? null : (list?.language ?? null)),
    list?.size,
  );
}

async function teach(opened: Answer, words?: number): Promise<Answer> {
  const { status, room } = client().state;
  if (!opened.ok || status !== 'live' || !room) return opened;
  const settings = words ? { rounds: Math.min(words, CLASS_ROUNDS) } : {};
  await Promise.all([
    act({ type: 'setOptions', options: { private: true, filter: true, waitForHost: true } }),
    act({ type: 'setPlaying', playing: false }),
    client().send({ type: 'choose', game: room.next.game, settings }),
  ]);
  return opened;
}

/** Sets the room's language, if it is one that rooms can have. */
export async function speak(language: string | null): Promise<void> {
  if (language && isLanguage(language)) await client().send({ type: 'setOptions', options: { language } });
}

export async function saveCopy({ name, language, entries }: SharedList): Promise<Answer> {
  const body = { name: name.slice(0, MAX_LIST_NAME_LENGTH), language, entries };
  const saved = await request<{ list: ListSummary }>('lists', { body });
  if (saved.ok) navigate(`lists/${saved.list.id}`);
  return saved;
}
