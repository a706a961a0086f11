// How each protocol puts a patch on the wire. A codec is a value: encoding gives the one for the next patch, so
// connections that are sent the same patches go on sharing one.

import { pack } from '@parlor/shared/packed-patch';
import type { Edit, Key } from '@parlor/shared/patch';
import type { ViewPatch } from '../sync/subscriber.ts';

export interface Codec {
  /** Equal for codecs that give the same bytes. */
  key: string;
  /** What a snapshot says as `seq`. */
  seq: number;
  event: string;
  /** Whether a patch's arguments can follow an answer in its acknowledgement, and save a write. */
  ridesWithAnswer: boolean;
  encode(patch: ViewPatch): [args: unknown[], next: Codec];
}

/** By protocol version, as a connection begins. */
export const CODECS: ReadonlyMap<number, Codec> = new Map([
  [1, protocol1(0)],
  [2, protocol2([], [])],
]);

function protocol1(seq: number): Codec {
  return {
    key: String(seq),
    seq,
    event: 'patch',
    ridesWithAnswer: false,
    encode({ room, you }) {
      const next = protocol1(room.length > 0 ? seq + 1 : seq);
      const args = [next.seq, room.map(withPointer)];
      return [you.length > 0 ? [...args, you.map(withPointer)] : args, next];
    },
  };
}

/** RFC 6901. */
function withPointer([path, ...value]: Edit): unknown[] {
  return [path.map((key) => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`).join(''), ...value];
}

function protocol2(roomParent: readonly Key[], youParent: readonly Key[]): Codec {
  const codec: Codec = {
    key: JSON.stringify([roomParent, youParent]),
    seq: 0,
    event: 'p',
    ridesWithAnswer: true,
    encode(patch) {
      const [room, nextRoomParent] = pack(patch.room, roomParent);
      const [you, nextYouParent] = pack(patch.you, youParent);
      const moved = nextRoomParent !== roomParent || nextYouParent !== youParent;
      return [you.length > 0 ? [room, you] : [room], moved ? protocol2(nextRoomParent, nextYouParent) : codec];
    },
  };
  return codec;
}
