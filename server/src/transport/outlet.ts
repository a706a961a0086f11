// Writing to a socket: a message that many are sent is encoded once, and a reader that falls behind is dropped.
//
// Most of a move's cost is in its writes, and engine.io and ws add half as much again to each. So on a plain WebSocket
// a small message goes straight to the TCP socket as a ready-made frame. Anything else takes the usual way.

import type { Socket as TcpSocket } from 'node:net';
import type { Socket } from 'socket.io';
import type { Message } from '../live/viewer.ts';

/** socket.io would buffer without end. A client that is dropped gets a snapshot when it returns. */
const MAX_UNSENT = 1_000_000;
const ENGINE_MESSAGE = '4';
const EVENT_PACKET = '2';
const ACK_PACKET = '3';
const FINAL_TEXT_FRAME = 0x81;
const MAX_SHORT_LENGTH = 125;
const MAX_FRAME_LENGTH = 0xffff;

interface Encoding {
  packet: string;
  frame: Buffer | null;
}

export class Outlet {
  readonly #conn: Socket['conn'];
  readonly #tcp: TcpSocket | null;
  /** Characters that engine.io has been given and has not passed on. */
  #buffered = 0;
  #held: Buffer[] | null = null;

  constructor({ conn }: Socket) {
    this.#conn = conn;
    // After an upgrade from polling, the first request's socket is not the WebSocket's.
    this.#tcp = conn.transport.name === 'websocket' && !conn.upgraded ? conn.request.socket : null;
    conn.on('flush', () => {
      this.#buffered = 0;
    });
    conn.on('packetCreate', ({ data }: { data?: string }) => {
      if (this.#buffered > MAX_UNSENT) conn.close(true);
      this.#buffered += data?.length ?? 0;
    });
  }

  /** With `answerFollows` the message waits a moment, so that a move's patch and its answer leave in one write. */
  send(message: Message, answerFollows: boolean): void {
    if (answerFollows && !this.#held) {
      this.#held = [];
      process.nextTick(() => this.#release());
    }
    message.encoding ??= encode(EVENT_PACKET + JSON.stringify(message.event));
    this.#write(message.encoding as Encoding);
  }

  /** Never waits, because a node that is draining closes its connections straight after its last answer. */
  answer(ackId: number, answer: object): void {
    this.#write(encode(`${ACK_PACKET}${ackId}[${JSON.stringify(answer)}]`));
    this.#release();
  }

  #write({ packet, frame }: Encoding): void {
    // Nothing may overtake what engine.io still holds.
    if (!this.#tcp || !frame || this.#buffered > 0) {
      this.#release();
      this.#conn.write(packet);
    } else if (this.#held) this.#held.push(frame);
    else this.#writeFrames(frame);
  }

  #release(): void {
    const held = this.#held;
    this.#held = null;
    if (held?.length) this.#writeFrames(Buffer.concat(held));
  }

  #writeFrames(frames: Buffer): void {
    if (!this.#tcp?.writable || this.#conn.readyState !== 'open') return;
    if (this.#tcp.writableLength > MAX_UNSENT) this.#conn.close(true);
    else this.#tcp.write(frames);
  }
}

function encode(packet: string): Encoding {
  return { packet, frame: frameOf(ENGINE_MESSAGE + packet) };
}

/** RFC 6455, section 5.2. */
function frameOf(text: string): Buffer | null {
  const length = Buffer.byteLength(text);
  if (length > MAX_FRAME_LENGTH) return null;
  const header = length > MAX_SHORT_LENGTH ? 4 : 2;
  const frame = Buffer.allocUnsafe(header + length);
  frame[0] = FINAL_TEXT_FRAME;
  frame[1] = Math.min(length, MAX_SHORT_LENGTH + 1);
  if (header === 4) frame.writeUInt16BE(length, 2);
  frame.write(text, header);
  return frame;
}
