// socket.io's own parser, but that a request reaches its listener as `(event, payload, ackId)`. With the id in place
// of a callback, the outlet can put an answer into the same write as the patch before it.

import { Decoder, Encoder, type Packet, PacketType } from 'socket.io-parser';

class RequestDecoder extends Decoder {
  constructor() {
    super();
    this.on('decoded', (packet: Packet) => {
      if (packet.type !== PacketType.EVENT) return;
      packet.data = [packet.data[0], packet.data[1], packet.id];
      packet.id = undefined;
    });
  }
}

export const parser: { Encoder: typeof Encoder; Decoder: typeof Decoder } = { Encoder, Decoder: RequestDecoder };
