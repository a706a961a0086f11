// Finding people to play with: the public list of rooms, and a queue of those who wait for a stranger.
// Each node keeps putting the rooms that it holds, so whatever a dead node listed goes by itself.

import type { Answer } from '@parlor/shared/answer';
import { LANGUAGES, type Language } from '@parlor/shared/language';
import type { OpenRoom } from '@parlor/shared/open-rooms';
import type { Game } from '../game/game.ts';
import { policyOf } from '../room/kinds/policy.ts';
import { maxPlayers } from '../room/members/roster.ts';
import { nextChoice } from '../room/night/choice.ts';
import { type Room, runningMatch } from '../room/state.ts';
import { gameOf } from '../room/world.ts';
import type { Store } from '../store/store.ts';
import { readRoom } from './room-format.ts';
import type { RoomRegistry } from './room-registry.ts';

export const RELIST_MS = 2000;
const LISTED_MS = 3 * RELIST_MS;
const MOST_PER_LANGUAGE = 20;
/** Each stale entry of a queue costs one. */
const MAX_TRIES = 5;

type Entry = { list: string; text: string };

export class OpenRooms {
  readonly #store: Pick<Store, 'rooms' | 'listings'>;
  readonly #registry: RoomRegistry;
  readonly #games: readonly Game[];
  /** By code, as of the last refresh. */
  #listed = new Map<string, Entry>();

  constructor(store: Pick<Store, 'rooms' | 'listings'>, registry: RoomRegistry, games: readonly Game[]) {
    this.#store = store;
    this.#registry = registry;
    this.#games = games;
  }

  async refresh(): Promise<void> {
    const before = this.#listed;
    this.#listed = new Map();
    for (const room of this.#registry.heldRooms) {
      const entry = this.#entryOf(room);
      if (entry) this.#listed.set(room.code, entry);
    }
    const gone = [...before].filter(([code, { list }]) => this.#listed.get(code)?.list !== list);
    const put = ([key, { list, text }]: [string, Entry], ttlMs: number) =>
      this.#store.listings.put(list, { key, text, ttlMs });
    await Promise.all([...gone.map((each) => put(each, 0)), ...[...this.#listed].map((each) => put(each, LISTED_MS))]);
  }

  /** Those about to start first, and then the fullest. */
  async list(): Promise<OpenRoom[]> {
    const lists = await Promise.all(
      LANGUAGES.map((each) => this.#store.listings.read(`open:${each}`, MOST_PER_LANGUAGE)),
    );
    const rooms = lists.flat().map((text): OpenRoom => JSON.parse(text));
    return rooms.sort((a, b) => Number(a.playing) - Number(b.playing) || b.players - a.players);
  }

  /** The room of someone who is waiting, or else a new one in which to wait. */
  async pair(playerId: string, game: string, language: Language): Promise<Answer<{ code: string }>> {
    const queue = queueOf(game, language);
    const waiting = await this.#takeWaiting(queue, playerId);
    if (waiting) return { ok: true, code: waiting };
    const created = await this.#registry.create((room) => {
      return { ...room, game, pairing: 'waiting', options: { ...room.options, language } };
    });
    if (!created.ok) return created;
    // Someone on another node may have begun to wait meanwhile. The unused room then expires.
    return { ok: true, code: (await this.#takeWaiting(queue, playerId, created.code)) ?? created.code };
  }

  async #takeWaiting(queue: string, playerId: string, own?: string): Promise<string | null> {
    const { listings, rooms } = this.#store;
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const code = await listings.take(queue, playerId, own ? { key: own, ttlMs: LISTED_MS } : undefined);
      if (code === null) return null;
      const read = await readRoom(rooms, code);
      // Its first player may still be on the way in.
      if (typeof read !== 'string' && (!read.room.used || this.#entryOf(read.room)?.list === queue)) return code;
      await listings.put(queue, { key: code, text: '', ttlMs: 0 });
    }
    return null;
  }

  #entryOf(room: Room): Entry | null {
    const { code, options, members, hostId } = room;
    const { advertised } = policyOf(room);
    if (!advertised) return null;
    if (options.locked || options.approval || members.every(({ link }) => link === null)) return null;
    const match = runningMatch(room);
    const { game, settings } = match ?? nextChoice(room, this.#games);
    const { language } = options;
    if (advertised === 'queue') return { list: queueOf(game, language), text: hostId ?? '' };
    const players = members.filter(({ playing }) => playing).length;
    const seats = maxPlayers(gameOf(this.#games, game), settings);
    const listed: OpenRoom = { code, game, language, players, seats, playing: match !== null };
    return players < seats ? { list: `open:${language}`, text: JSON.stringify(listed) } : null;
  }
}

function queueOf(game: string, language: Language): string {
  return `waiting:${game}:${language}`;
}
