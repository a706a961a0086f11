// A match's rounds are blobs: for each its result, and for a word game its marks, which only a report shows.

import type { MarkedRound } from '@parlor/shared/class-report';
import type { RoundReport } from '@parlor/shared/report';
import type { RoundResult } from '@parlor/shared/room';
import { decode, decodeAsJson, encode } from '../documents/format.ts';
import type { Ledger } from '../documents/ledger.ts';
import type { Blob, PlayerStore } from '../store/players.ts';

export function roundKeys(matchId: string, rounds: number): string[] {
  return Array.from({ length: rounds }, (_, index) => keysOf(matchId, index + 1)).flat();
}

export async function putRound({ store }: Ledger, round: Omit<RoundReport, 'kind'>, expiresAt: number): Promise<void> {
  const [result, marks] = keysOf(round.matchId, round.number);
  await Promise.all([
    putResult(store, { key: result, text: encode(round.result), expiresAt }, round.result),
    round.mark && store.putBlob({ key: marks, text: encode(round.mark), expiresAt }),
  ]);
}

async function putResult(store: PlayerStore, blob: Blob, { revision = 0 }: RoundResult): Promise<void> {
  let before: string | null = null;
  while (!(await store.swapBlob(blob, before))) {
    before = await store.getBlob(blob.key);
    if (before && (decode<RoundResult>(before).revision ?? 0) > revision) return;
  }
}

/** A `RoundResult`, left as text: a large room's takes long to parse and to write out again. */
export async function readRoundJson({ store }: Ledger, matchId: string, number: number): Promise<string | null> {
  const text = await store.getBlob(keysOf(matchId, number)[0]);
  return text ? decodeAsJson(text) : null;
}

export async function readMarks({ store }: Ledger, matchId: string, number: number): Promise<MarkedRound | null> {
  const text = await store.getBlob(keysOf(matchId, number)[1]);
  return text ? decode<MarkedRound>(text) : null;
}

function keysOf(matchId: string, number: number): [result: string, marks: string] {
  return [`round:${matchId}:${number}`, `marks:${matchId}:${number}`];
}
