// The host's word list in a room: how it is kept, and what games get of it.

import { plainForm } from '@parlor/shared/games/entry';
import type { Question } from '@parlor/shared/games/marking';
import { canReverse, type ListEntry, type ListInPlay, swapSides, withNotesApart } from '@parlor/shared/word-list';
import { questionOf } from '../game/clues.ts';
import type { Game, Setup } from '../game/game.ts';
import { atOnce, mapInSteps, type Steps } from '../steps.ts';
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
  return list ? (playedLists.get(list) ?? atOnce(readList(list))) : NO_LIST;
}

export function isRead(list: NewList): boolean {
  return playedLists.has(list);
}

/** Works out `playedList`. The brackets and commas of 10,000 entries take too long for one step. */
export function* readList(list: NewList): Steps<PlayedList> {
  const known = playedLists.get(list);
  if (known) return known;
  let entries = yield* mapInSteps(entriesOfList(list), withNotesApart);
  if (list.reversed) entries = swapSides((yield* mapInSteps(entries, (each) => (canReverse(each) ? each : []))).flat());
  const words = yield* mapInSteps(entries, ({ word }) => plainForm(word));
  const played = { list: words, clues: columnOf(entries, 'clue'), entries };
  playedLists.set(list, played);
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
