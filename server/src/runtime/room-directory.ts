// Rooms as the HTTP routes see them: from outside, without a seat.

import { setImmediate as breathe } from 'node:timers/promises';
import type { Answer } from '@parlor/shared/answer';
import { readCode } from '@parlor/shared/code';
import type { RoomSummary } from '@parlor/shared/records';
import type { ListFit, ListInPlay } from '@parlor/shared/word-list';
import { type AttemptPlan, holderOf, withAttempt } from '../room/kinds/attempt.ts';
import { type GroupPlan, withGroup } from '../room/kinds/group.ts';
import { NOT_HOST, wordListOf } from '../room/members/host.ts';
import type { Input } from '../room/reduce.ts';
import { type Room, type RoomAttempt, shownMatch } from '../room/state.ts';
import { toNewList, withWordList } from '../room/word-list.ts';
import type { RoomStore } from '../store/rooms.ts';
import { listFit } from './list-fit.ts';
import { MISSING } from './refusals.ts';
import { RoomActor } from './room-actor.ts';
import { decodeRoom, readRoom } from './room-format.ts';
import type { RoomRegistry } from './room-registry.ts';
import type { RuntimeServices } from './services.ts';

export interface Directory {
  /** The busiest first. */
  list(): Promise<RoomSummary[]>;
  find(code: string): Promise<(RoomSummary & { hostId: string | null }) | null>;
  /** With all its secrets. Asks nobody's right. */
  read(code: string): Promise<Room | null>;
  close(code: string): Promise<boolean>;
  wordList(code: string, playerId: string): Promise<Answer<ListInPlay>>;
  setWordList(code: string, playerId: string, list: ListInPlay): Promise<Answer>;
  listFit(code: string, playerId: string): Promise<Answer<ListFit>>;
  /** A new room that is set to play these entries, which have been checked. Whoever joins first is its host. */
  createWithList(owner: string, list: ListInPlay, isPrivate?: boolean): Promise<Answer<{ code: string }>>;
  createAttempt(plan: AttemptPlan): Promise<Answer<{ code: string }>>;
  createForGroup(plan: GroupPlan): Promise<Answer<{ code: string }>>;
  keepForCircle(code: string, circle: string): Promise<Answer>;
  setTeachers(code: string, ids: string[]): Promise<Answer>;
  /** Homework's room is kept for its pupil for this long from now. */
  waitForPupil(code: string, ms: number): Promise<Answer>;
  /** Whose try at what this room is, if it is one. */
  attemptIn(code: string): Promise<(RoomAttempt & { begun: boolean }) | null>;
  handOverAttempt(code: string, account: string): Promise<Answer>;
  /** Takes these deleted players, matches and challenges out of every room. Gives those that a room still needs. */
  forget(ids: string[]): Promise<string[]>;
}

export function createDirectory(
  store: RoomStore,
  rooms: RoomRegistry,
  world: Pick<RuntimeServices, 'games' | 'lexicons'>,
): Directory {
  async function read(typed: string): Promise<Room | null> {
    const code = readCode(typed);
    const stored = code ? await readRoom(store, code) : 'unknown';
    return typeof stored === 'string' ? null : stored.room;
  }

  function submit(code: string, input: Input): Promise<Answer> {
    return new Promise((resolve) =>
      rooms.open(code, (actor) => {
        if (!(actor instanceof RoomActor)) return resolve(actor);
        actor.recheck();
        actor.submit(input, resolve);
      }),
    );
  }

  async function close(code: string): Promise<void> {
    // First, so that everyone in it is told why.
    await submit(code, { type: 'close' });
    await store.remove(code);
  }

  /** False if it has to be asked again. */
  async function forgetIn(room: Room, ids: string[]): Promise<boolean> {
    const { attempt, group, code, match, reports } = room;
    const isFor = attempt ? [attempt.challenge, holderOf(attempt), match?.id ?? ''] : group?.teachers ? [group.id] : [];
    if (isFor.some((id) => ids.includes(id))) {
      await close(code);
      return true;
    }
    // Reports hold names too, and leave the room once they are recorded.
    return reports.length === 0 && (await submit(code, { type: 'forget', ids })).ok;
  }

  return {
    async forget(ids) {
      const deleted = new Set(ids);
      const needed: string[] = [];
      for await (const code of store.codes()) {
        const stored = await store.load(code);
        if (typeof stored === 'string') continue;
        // By its text, which also finds what only the log still holds.
        const texts = [stored.snapshot.data, stored.wordList, ...stored.entries.map(({ data }) => data)];
        const found = [...new Set(texts.join().match(/[\w-]{12,}/g))].filter((word) => deleted.has(word));
        if (found.length > 0 && !(await forgetIn(decodeRoom(stored).room, found))) needed.push(...found);
        await breathe();
      }
      return needed;
    },

    read,
    handOverAttempt: (code, account) => submit(code, { type: 'handOver', account }),
    waitForPupil: (code, ms) => submit(code, { type: 'wait', ms }),
    keepForCircle: (code, circle) => submit(code, { type: 'keep', circle }),
    setTeachers: (code, ids) => submit(code, { type: 'teachers', ids }),
    createForGroup: (plan) => rooms.create((room) => withGroup(room, plan, world.games)),

    async list() {
      const summaries: RoomSummary[] = [];
      for await (const code of store.codes()) {
        const room = await read(code);
        if (room) summaries.push(summarise(room));
      }
      return summaries.sort((a, b) => b.here - a.here || b.createdAt - a.createdAt);
    },

    async find(code) {
      const room = await read(code);
      return room && { ...summarise(room), hostId: room.hostId };
    },

    async close(code) {
      const room = await read(code);
      if (room) await close(room.code);
      return room !== null;
    },

    // A room that is missing answers as one that is someone else's, so that these are no way to try out codes.
    async wordList(code, playerId) {
      const room = await read(code);
      return room ? wordListOf(room, playerId) : NOT_HOST;
    },

    async setWordList(typed, playerId, list) {
      const code = readCode(typed);
      if (!code) return NOT_HOST;
      const answer = await submit(code, { type: 'setWordList', member: playerId, list: toNewList(list) });
      return answer === MISSING.unknown || answer === MISSING.expired ? NOT_HOST : answer;
    },

    async listFit(code, playerId) {
      const room = await read(code);
      return room?.hostId === playerId ? { ok: true, ...(await listFit(room, world)) } : NOT_HOST;
    },

    createAttempt: (plan) => rooms.create((room) => withAttempt(room, plan, world.games)),

    async attemptIn(code) {
      const room = await read(code);
      return room?.attempt ? { ...room.attempt, begun: room.match !== null } : null;
    },

    createWithList: (owner, list, isPrivate = false) =>
      rooms.create((room) => ({
        ...withWordList(room, { ...toNewList(list), owner }, world.games),
        options: { ...room.options, private: isPrivate },
      })),
  };
}

function summarise(room: Room): RoomSummary {
  const { code, createdAt, hostId, members, game } = room;
  const match = shownMatch(room);
  const people = members.filter((member) => !member.bot);
  return {
    code,
    createdAt,
    host: people.find((member) => member.id === hostId)?.name ?? null,
    game: match?.game ?? game,
    phase: match?.phase ?? 'lobby',
    players: people.length,
    here: people.filter((member) => member.link).length,
    bots: members.length - people.length,
  };
}
