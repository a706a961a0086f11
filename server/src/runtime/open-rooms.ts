// Finding people to play with: the public list of rooms, and a queue of those who wait for a stranger.
// Each node keeps putting the rooms that it holds, so whatever a dead node listed goes by itself.

import type { Answer } from '@parlor/shared/answer';
import { LANGUAGES, type Language } from '@parlor/shared/language';
import type { OpenRoom, Waiter } from '@parlor/shared/open-rooms';
import type { Game } from '../game/game.ts';
import { policyOf } from '../room/kinds/policy.ts';
import { maxPlayers } from '../room/members/roster.ts';
import { nextChoice } from '../room/night/choice.ts';
import { type Room, runningMatch } from '../room/state.ts';
import { gameOf } from '../room/world.ts';
import type { Listing } from '../store/listings.ts';
import type { Store } from '../store/store.ts';
import { readRoom } from './room-format.ts';
import type { RoomRegistry } from './room-registry.ts';

export const RELIST_MS = 2000;
const LISTED_MS = 3 * RELIST_MS;
/** A room stays in its queue this long after its people have gone offline. A newcomer then waits in it for them. */
const QUEUED_MS = 45_000;
const MOST_PER_LANGUAGE = 20;
const MOST_WAITING = 100;
const WAITING = 'waiting';

type Entry = Listing & { list: string };

export class OpenRooms {
  readonly #store: Pick<Store, 'rooms' | 'listings'>;
  readonly #registry: RoomRegistry;
  readonly #games: readonly Game[];
  /** By list and code, as of the last refresh. */
  #listed = new Map<string, Entry>();

  constructor(store: Pick<Store, 'rooms' | 'listings'>, registry: RoomRegistry, games: readonly Game[]) {
    this.#store = store;
    this.#registry = registry;
    this.#games = games;
  }

  async refresh(): Promise<void> {
    const before = this.#listed;
    this.#listed = new Map();
    for (const entry of this.#registry.heldRooms.flatMap((room) => this.#entriesOf(room)))
      this.#listed.set(`${entry.list} ${entry.key}`, entry);
    const gone = [...before].flatMap(([id, entry]) =>
      this.#listed.has(id) || entry.ttlMs === QUEUED_MS ? [] : { ...entry, ttlMs: 0 },
    );
    await Promise.all(
      [...gone, ...this.#listed.values()].map(({ list, ...entry }) => this.#store.listings.put(list, entry)),
    );
  }

  async waiting(): Promise<Waiter[]> {
    return (await this.#store.listings.read(WAITING, MOST_WAITING)).map((text) => JSON.parse(text));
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
    const queue = this.#queueOf(game, language);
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
    // Each turn removes a stale entry.
    for (;;) {
      const code = await listings.take(queue, playerId, own ? { key: own, ttlMs: QUEUED_MS } : undefined);
      if (code === null) return null;
      const read = await readRoom(rooms, code);
      // Its first player may still be on the way in.
      if (typeof read !== 'string' && (!read.room.used || this.#queueFor(read.room) === queue)) return code;
      await listings.put(queue, { key: code, text: '', ttlMs: 0 });
    }
  }

  /** Where a newcomer can be sent to this room from, whether or not its people are online. */
  #queueFor(room: Room): string | null {
    const { options, members, match } = room;
    const isOpen = policyOf(room).advertised === 'queue' && !options.locked && !options.approval && !match;
    return isOpen && members.some(({ bot }) => !bot) ? this.#queueOf(room.game, options.language) : null;
  }

  #queueOf(game: string, language: Language): string {
    return `waiting:${game}:${gameOf(this.#games, game).info.usesWords ? language : ''}`;
  }

  #entriesOf(room: Room): Entry[] {
    const { code: key, options, members } = room;
    const { advertised } = policyOf(room);
    const here = members.find(({ link }) => link !== null);
    if (!advertised || options.locked || options.approval || !here) return [];
    const match = runningMatch(room);
    const { game, settings } = match ?? nextChoice(room, this.#games);
    const { language } = options;
    if (advertised === 'queue') {
      const { id, name, look } = here;
      const waiter: Waiter = { code: key, id, name, look, game, language, busy: room.match !== null };
      const queue = this.#queueFor(room);
      const shown = { list: WAITING, key, text: JSON.stringify(waiter), ttlMs: LISTED_MS };
      return queue ? [shown, { list: queue, key, text: id, ttlMs: QUEUED_MS }] : [shown];
    }
    const players = members.filter(({ playing }) => playing).length;
    const seats = maxPlayers(gameOf(this.#games, game), settings);
    const listed: OpenRoom = { code: key, game, language, players, seats, playing: match !== null };
    return players < seats ? [{ list: `open:${language}`, key, text: JSON.stringify(listed), ttlMs: LISTED_MS }] : [];
  }
}
