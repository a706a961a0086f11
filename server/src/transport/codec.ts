// How a patch goes on the wire. A codec is a value: encoding gives the one for the next patch, so connections that
// are sent the same patches go on sharing one.

import { pack } from '@parlor/shared/packed-patch';
import type { Key } from '@parlor/shared/patch';
import type { ViewPatch } from '../sync/subscriber.ts';

export interface Codec {
  /** Equal for codecs that give the same bytes. */
  key: string;
  encode(patch: ViewPatch): [args: unknown[], next: Codec];
}

/** As a connection begins. */
export const FIRST_CODEC: Codec = codecFrom([], []);

function codecFrom(roomParent: readonly Key[], youParent: readonly Key[]): Codec {
  const codec: Codec = {
    key: JSON.stringify([roomParent, youParent]),
    encode(patch) {
      const [room, nextRoomParent] = pack(patch.room, roomParent);
      const [you, nextYouParent] = pack(patch.you, youParent);
      const moved = nextRoomParent !== roomParent || nextYouParent !== youParent;
      return [you.length > 0 ? [room, you] : [room], moved ? codecFrom(nextRoomParent, nextYouParent) : codec];
    },
  };
  return codec;
}
