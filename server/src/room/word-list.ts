// The host's word list in a room: how it is kept, and what games get of it.

import { type ListEntry, type ListInPlay, reverseEntries } from '@parlor/shared/word-list';
import type { Game, Setup } from '../game/game.ts';
import type { Room, RoomList } from './state.ts';

export type NewList = Omit<RoomList, 'owner'>;
type PlayedList = Pick<Setup<object>, 'list' | 'clues'>;

const NO_LIST: PlayedList = { list: [], clues: [] };
/** Games keep what they work out for as long as a list keeps its identity. */
const reversedLists = new WeakMap<RoomList, PlayedList>();

export function toNewList({ entries, reversed, listId }: ListInPlay): NewList {
  const { list: words, clues } = columnsOf(entries);
  return { words, clues, reversed, listId };
}

/** A new room in which every game that can is set to play the list, and the first of them is chosen. */
export function withWordList(room: Room, list: RoomList, games: readonly Game[]): Room {
  const infos = games.filter((game) => game.usesList).map((game) => game.info);
  const settings = Object.fromEntries(infos.map(({ id, defaults }) => [id, { ...defaults, source: 'list' }]));
  return { ...room, list, settings, game: infos[0]?.id ?? room.game };
}

export function playedList(list: RoomList | null): PlayedList {
  if (!list) return NO_LIST;
  if (!list.reversed) return { list: list.words, clues: list.clues ?? NO_LIST.clues };
  const played = reversedLists.get(list) ?? columnsOf(reverseEntries(entriesOfList(list)));
  reversedLists.set(list, played);
  return played;
}

export function entriesOfList({ words, clues }: RoomList): ListEntry[] {
  return words.map((word, at) => ({ word, clue: clues?.[at] || null }));
}

function columnsOf(entries: readonly ListEntry[]): { list: string[]; clues: string[] } {
  const clues = entries.some(({ clue }) => clue) ? entries.map(({ clue }) => clue ?? '') : [];
  return { list: entries.map(({ word }) => word), clues };
}
