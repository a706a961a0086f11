// The host's word list in a room: how it is kept, and what games get of it.

import { plainForm } from '@parlor/shared/games/entry';
import type { Question } from '@parlor/shared/games/marking';
import { type ListEntry, type ListInPlay, reverseEntries, withNotesApart } from '@parlor/shared/word-list';
import { questionOf } from '../game/clues.ts';
import type { Game, Setup } from '../game/game.ts';
import type { Room, RoomList } from './state.ts';

export type NewList = Omit<RoomList, 'owner'>;
type PlayedList = Pick<Setup<object>, 'list' | 'clues' | 'entries'>;

const NO_LIST: PlayedList = { list: [], clues: [] };
/** Games keep what they work out for as long as a list keeps its identity. */
const playedLists = new WeakMap<NewList, PlayedList>();

export function toNewList({ entries, reversed, listId }: ListInPlay): NewList {
  const [words, notes] = [entries.map(({ word }) => word), columnOf(entries, 'note')];
  return { words, clues: columnOf(entries, 'clue'), ...(notes.length > 0 && { notes }), reversed, listId };
}

/** A new room in which every game that can is set to play the list, and the first of them is chosen. */
export function withWordList(room: Room, list: RoomList, games: readonly Game[]): Room {
  const infos = games.filter((game) => game.wordList).map((game) => game.info);
  const settings = Object.fromEntries(infos.map(({ id, defaults }) => [id, { ...defaults, source: 'list' }]));
  return { ...room, list, settings, game: infos[0]?.id ?? room.game };
}

export function playedList(list: NewList | null): PlayedList {
  if (!list) return NO_LIST;
  let played = playedLists.get(list);
  if (!played) {
    const apart = entriesOfList(list).map(withNotesApart);
    const entries = list.reversed ? reverseEntries(apart) : apart;
    played = { list: entries.map(({ word }) => plainForm(word)), clues: columnOf(entries, 'clue'), entries };
    playedLists.set(list, played);
  }
  return played;
}

/** As games would ask them. */
export function questionsIn(entries: ListEntry[], reversed: boolean): Question[] {
  const played = playedList(toNewList({ entries, reversed, listId: null }));
  return played.list.map((_, at) => questionOf(at, played));
}

export function entriesOfList({ words, clues, notes }: NewList): ListEntry[] {
  return words.map((word, at) => ({ word, clue: clues?.[at] || null, ...(notes?.[at] && { note: notes[at] }) }));
}

function columnOf(entries: readonly ListEntry[], part: 'clue' | 'note'): string[] {
  return entries.some((entry) => entry[part]) ? entries.map((entry) => entry[part] ?? '') : [];
}
