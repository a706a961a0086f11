import { type Context, copyWith, type MoveAnswer, readWriting, type Seat, writingRefusals } from 'parlor/game';
import * as refusals from '../generated/refusals.ts';
import type { QuipsMove, QuipsSettings } from '../info.ts';
import { MAX_QUIP } from '../rules.ts';
import { ballotOf, handOf, isVoting, type Round } from './round.ts';

type Played = MoveAnswer<Round, null>;

export function play(round: Round, seat: Seat, move: QuipsMove, context: Context<QuipsSettings>): Played {
  if (move.type === 'vote') return vote(round, seat, move.item);
  if (round.stage > 0) return writingRefusals.wrongStage;
  const at = round.entries.findIndex((entry) => entry.seat === seat && entry.prompt === move.prompt);
  const entry = round.entries[at];
  if (!entry) return refusals.notYourPrompt;
  if (entry.text !== null) return refusals.alreadyAnswered;
  const borrowed = move.type === 'borrow';
  const read = borrowed ? ({ ok: true, text: entry.spare } as const) : readWriting(move.text, MAX_QUIP, context);
  if (!read.ok) return read;
  if (read.text === '') return writingRefusals.emptyText;
  return accepted(copyWith(round, { entries: round.entries.with(at, copyWith(entry, { text: read.text, borrowed })) }));
}

function vote(round: Round, seat: Seat, item: number): Played {
  if (!isVoting(round)) return writingRefusals.wrongStage;
  const hand = handOf(round, seat);
  if (round.entries[item]?.seat === seat) return writingRefusals.ownAnswer;
  if (!ballotOf(round, hand).includes(item)) return writingRefusals.noSuchAnswer;
  if (hand.vote === item) return accepted(round);
  return accepted(
    copyWith(round, { hands: round.hands.with(round.hands.indexOf(hand), copyWith(hand, { vote: item })) }),
  );
}

function accepted(round: Round): Played {
  return { ok: true, round, reply: null };
}
