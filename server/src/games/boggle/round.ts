// A round in play. A move costs one path search and one walk of the trie: the board is never solved here.

import { copyWith } from '@parlor/shared/copy';
import type { Seat } from '@parlor/shared/game';
import type { BoggleOwn, BoggleSettings, BoggleTypes, BoggleView, Scoring } from '@parlor/shared/games/boggle/index';
import { checkWord, cleanWord, pointsFor, scoringFor, shortestWord } from '@parlor/shared/games/boggle/rules';
import * as refusals from '@parlor/shared/refusals/boggle';
import type { Context, MoveAnswer, Player } from '../game.ts';
import { rollPlayable } from './dice.ts';

interface Hand extends BoggleOwn {
  /** When each word was found, in tenths of a second from the deal. */
  times: number[];
  left: boolean;
}

export interface Round {
  board: string;
  scoring: Scoring;
  /** By seat; null for a seat that was not dealt in. */
  hands: (Hand | null)[];
}

export function deal({ settings, players, lexicon, random }: Context<BoggleSettings>): Round {
  const board = rollPlayable(settings, lexicon, random);
  // Alone, every word is unique, and doubling them all would only inflate the player's record.
  const scoring = players.length === 1 ? 'classic' : scoringFor(settings.scoring, players.length);
  const round: Round = { board, scoring, hands: [] };
  for (const player of players) join(round, player);
  return round;
}

export function join({ board, hands }: Round, { seat, handicap }: Player): boolean {
  if (hands[seat]) return false;
  while (hands.length < seat) hands.push(null);
  hands[seat] = { words: [], times: [], minLength: shortestWord(board) + handicap.longerWords, left: false };
  return true;
}

function handOf(round: Round, seat: Seat): Hand {
  const hand = round.hands[seat];
  if (!hand) throw new RangeError(`Seat ${seat} was not dealt into this round.`);
  return hand;
}

export function play(
  round: Round,
  seat: Seat,
  move: BoggleTypes['move'],
  { settings, lexicon, now, startedAt }: Context<BoggleSettings>,
): MoveAnswer<Round, BoggleTypes['reply']> {
  const hand = handOf(round, seat);
  const word = cleanWord(move.word, lexicon.language);
  const refusal = checkWord(round.board, hand, word);
  if (refusal) return refusal;
  if (!lexicon.board[settings.words].has(word)) {
    return lexicon.board.all.has(word) ? refusals.notAWordEveryday : refusals.notAWord;
  }
  const time = Math.round((now - startedAt) / 100);
  const hands = round.hands.with(
    seat,
    copyWith(hand, { words: hand.words.concat(word), times: hand.times.concat(time) }),
  );
  return { ok: true, round: copyWith(round, { hands }), reply: { word, points: pointsFor(word) } };
}

/** Their words neither score nor cancel anyone else's. */
export function leave(round: Round, seat: Seat): 'out' {
  Object.assign(handOf(round, seat), { words: [], times: [], left: true });
  return 'out';
}

export function view({ board, scoring, hands }: Round): BoggleView {
  return { board, scoring, counts: hands.map((hand) => hand?.words.length ?? 0) };
}

export function own(round: Round, seat: Seat): BoggleOwn {
  const { words, minLength } = handOf(round, seat);
  return { words, minLength };
}
