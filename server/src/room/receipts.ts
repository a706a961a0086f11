// A room remembers each member's latest commands, so that one which is sent again is answered as before.

import { OK } from '@parlor/shared/answer';
import { copyWith } from '@parlor/shared/copy';
import { COMMAND_WINDOW, type CommandAnswer } from '@parlor/shared/protocol';
import type { Receipt, Room } from './state.ts';

export function receiptOf(room: Room, memberId: string, commandId: string): Receipt | undefined {
  return room.receipts[memberId]?.slots.find((slot) => slot[0] === commandId);
}

export function answerIn(receipt: Receipt): CommandAnswer {
  return receipt.length > 1 ? { ok: true, reply: receipt[1] } : OK;
}

export function withReceipt(room: Room, memberId: string, receipt: Receipt): Room['receipts'] {
  const before = room.receipts[memberId];
  const count = before?.count ?? 0;
  const after = { count: count + 1, slots: (before?.slots ?? []).toSpliced(count % COMMAND_WINDOW, 1, receipt) };
  const receipts = copyWith(room.receipts);
  receipts[memberId] = after;
  return receipts;
}
