// Rooms as the HTTP routes see them: from outside, without a seat.

import type { Answer } from '@parlor/shared/answer';
import { readCode } from '@parlor/shared/code';
import type { RoomSummary } from '@parlor/shared/records';
import { NOT_HOST, wordListOf } from '../room/host.ts';
import type { Room } from '../room/state.ts';
import type { RoomStore } from '../store/rooms.ts';
import { MISSING } from './refusals.ts';
import { RoomActor } from './room-actor.ts';
import { readRoom } from './room-format.ts';
import type { RoomRegistry } from './room-registry.ts';

export interface Directory {
  /** The busiest first. */
  list(): Promise<RoomSummary[]>;
  close(code: string): Promise<boolean>;
  wordList(code: string, playerId: string): Promise<Answer<{ words: string[] }>>;
  setWordList(code: string, playerId: string, words: string[]): Promise<Answer>;
}

export function createDirectory(store: RoomStore, rooms: RoomRegistry): Directory {
  async function read(typed: string): Promise<Room | null> {
    const code = readCode(typed);
    const stored = code ? await readRoom(store, code) : 'unknown';
    return typeof stored === 'string' ? null : stored.room;
  }

  return {
    async list() {
      const summaries: RoomSummary[] = [];
      for await (const code of store.codes()) {
        const room = await read(code);
        if (room) summaries.push(summarise(room));
      }
      return summaries.sort((a, b) => b.here - a.here || b.createdAt - a.createdAt);
    },

    async close(code) {
      const room = await read(code);
      if (room) await store.remove(room.code);
      return room !== null;
    },

    // A room that is missing answers as one that is someone else's, so that these are no way to try out codes.
    async wordList(code, playerId) {
      const room = await read(code);
      return room ? wordListOf(room, playerId) : NOT_HOST;
    },

    async setWordList(typed, playerId, words) {
      const code = readCode(typed);
      if (!code) return NOT_HOST;
      const answer = await new Promise<Answer>((resolve) =>
        rooms.open(code, (actor) => {
          if (!(actor instanceof RoomActor)) return resolve(actor);
          actor.recheck();
          actor.submit({ type: 'setWordList', member: playerId, words }, resolve);
        }),
      );
      return answer === MISSING.unknown || answer === MISSING.expired ? NOT_HOST : answer;
    },
  };
}

function summarise({ code, createdAt, hostId, members, game, match }: Room): RoomSummary {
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
