// Every move of this tab, from the tap until it has counted or the player has been told that it did not. The client's
// outbox carries a move across a reconnect; this carries it across a pause and a reload, under the same id.

import * as t from '@parlor/shared/messages/match';
import type { CommandAnswer } from '@parlor/shared/protocol';
import type { RoomView } from '@parlor/shared/room';
import { effect, signal } from '@preact/signals';
import { randomText } from '../../api/token.ts';
import { client, state } from '../../page/session.ts';
import { recall, remember } from '../../page/storage.ts';

interface KeptMove {
  id: string;
  code: string;
  /** Whose it is, on a shared device. One that an earlier release kept has none. */
  member?: string;
  round: number;
  move: unknown;
  /** What the player would call it. Empty if its loss is not worth telling. */
  label: string;
  /** Why it did not count. */
  lost?: string;
}

const TOO_LATE = ['round-over', 'stale-round', 'game-over', 'no-match'];

const moves = signal<KeptMove[]>(JSON.parse(recall('moves', 'sessionStorage') ?? '[]'));
const inFlight = new Set<string>();
/** Moves that have not had to wait. Their game shows a refusal while the player still has the move in mind. */
const prompt = new Set<string>();
const resolvers = new Map<string, (answer: CommandAnswer) => void>();

function isOwn({ member }: KeptMove): boolean {
  return member === undefined || member === state.peek().you?.id;
}

function keep(next: KeptMove[]): void {
  moves.value = next;
  remember('moves', JSON.stringify(next), 'sessionStorage');
}

/** Resolves once the server has decided. Playing on in a later round puts away the news of earlier losses. */
export function sendMove(code: string, round: number, move: unknown, label = t.aMove): Promise<CommandAnswer> {
  const id = randomText(8);
  const current = moves
    .peek()
    .filter((each) => each.code === code && isOwn(each) && (!each.lost || each.round === round));
  keep([...current, { id, code, member: state.peek().you?.id, round, move, label }]);
  prompt.add(id);
  return new Promise((resolve) => {
    resolvers.set(id, resolve);
    sendWaiting();
  });
}

export function lostMoves(code: string): KeptMove[] {
  return moves.value.filter((each) => each.lost && each.code === code && isOwn(each));
}

export function dismissLostMoves(): void {
  keep(moves.peek().filter(({ lost }) => !lost));
}

function isPaused({ match }: RoomView, round: number): boolean {
  return match?.phase === 'playing' && match.round === round && match.clock.pausedAt !== null;
}

function sendWaiting(): void {
  const { status, room, you } = state.peek();
  if (status !== 'live') prompt.clear();
  if ((status !== 'live' && status !== 'reconnecting') || !room || !you) return;
  for (const kept of moves.peek().filter(isOwn)) {
    if (kept.code === room.code && !kept.lost && !inFlight.has(kept.id) && !isPaused(room, kept.round)) void send(kept);
  }
}

async function send(kept: KeptMove): Promise<void> {
  const { id, round, move } = kept;
  inFlight.add(id);
  const answer = await client().send({ type: 'move', round, move }, { id });
  const waited = !prompt.delete(id);
  const refusal = answer.ok ? null : answer;
  // Once out of the room, the refusal is the client's own, and says nothing of what the server did.
  if (refusal && (refusal.code === 'paused' || state.peek().status !== 'live' || (waited && refusal.retryAfterMs))) {
    if (refusal.retryAfterMs) await new Promise((rested) => setTimeout(rested, refusal.retryAfterMs));
    inFlight.delete(id);
    return sendWaiting();
  }

  const lost =
    refusal && kept.label !== '' && (TOO_LATE.includes(refusal.code) ? t.tooLate : waited && refusal.message);
  keep(moves.peek().flatMap((each) => (each !== kept ? each : lost ? { ...kept, lost } : [])));
  inFlight.delete(id);
  resolvers.get(id)?.(answer);
  resolvers.delete(id);
}

effect(() => {
  if (state.value) sendWaiting();
});
