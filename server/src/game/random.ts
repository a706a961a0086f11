// ChaCha20's key stream: repeatable from a seed, yet no run of boards tells what the next will be.

import { createCipheriv, createHash } from 'node:crypto';

export interface Random {
  /** In [0, 1). */
  next(): number;
  /** A whole number in [0, bound). */
  int(bound: number): number;
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
  /** Letters and digits. */
  id(length: number): string;
}

const ID_CHARACTERS = [...'abcdefghijkmnpqrstuvwxyz23456789'];
const ZEROS = Buffer.alloc(1024);

export function seededRandom(seed: string | Uint8Array): Random {
  const stream = createCipheriv('chacha20', createHash('sha256').update(seed).digest(), Buffer.alloc(16));
  let block = stream.update(ZEROS);
  let used = 0;

  function next(): number {
    if (used === block.length) {
      block = stream.update(ZEROS);
      used = 0;
    }
    used += 4;
    return block.readUInt32LE(used - 4) / 2 ** 32;
  }

  const int = (bound: number): number => Math.floor(next() * bound);

  function pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError('There is nothing to pick from.');
    return items[int(items.length)] as T;
  }

  function shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = int(last + 1);
      [result[last], result[other]] = [result[other] as T, result[last] as T];
    }
    return result;
  }

  function id(length: number): string {
    let text = '';
    while (text.length < length) text += pick(ID_CHARACTERS);
    return text;
  }

  return { next, int, pick, shuffled, id };
}
