// A round in play. A move costs one path search and one walk of the trie: the board is never solved here.

import { COMMON, type Context, copyWith, type MoveAnswer, masksFor, type Player, type Seat } from 'parlor/game';
import * as refusals from '../generated/refusals.ts';
import type { BoggleOwn, BoggleSettings, BoggleTypes, BoggleView, Find, Scoring } from '../info.ts';
import { scoringFor } from '../limits.ts';
import { checkWord, cleanWord, pointsFor, shortestWord, totalFor } from '../rules.ts';
import { rollPlayable } from './dice.ts';
import { findWords } from './solver.ts';

interface Hand extends Omit<BoggleOwn, 'list'> {
  /** Those on one side share a list, and so no two of them have the same word. */
  side?: number;
  /** When each word was found, in tenths of a second from the deal. */
  times: number[];
  left: boolean;
}

export interface Round {
  board: string;
  scoring: Scoring;
  /** By seat; null for a seat that was not dealt in. */
  hands: (Hand | null)[];
  /** By side. */
  lists?: Record<number, Find[]>;
  targets?: number[];
}

/** Of the points in the board's common words. Rare words count too, so the last can be reached without all of those. */
const TARGET_SHARES = [0.25, 0.6, 1];

const MIN_LAST_TARGET = 4;

export function deal({ settings, players, lexicon, random }: Context<BoggleSettings>): Round {
  const board = rollPlayable(settings, lexicon, random);
  // Alone, every word is unique, and doubling them all would only inflate the player's record.
  const sides = new Set(players.map(({ seat, team }) => team ?? seat)).size;
  const scoring =
    players.length === 1 && settings.scoring !== 'together' ? 'classic' : scoringFor(settings.scoring, sides);
  const round: Round = { board, scoring, hands: [] };
  if (scoring === 'together') {
    const words = findWords(board, lexicon.board[settings.words], shortestWord(board));
    const common = words.filter((word) => lexicon.commonness(word) >= COMMON && !lexicon.isOffensive(word));
    // An operator's dictionary may leave a board with hardly any.
    round.targets = TARGET_SHARES.map((share) => Math.ceil(share * Math.max(MIN_LAST_TARGET, totalFor(common))));
  }
  for (const player of players) join(round, player);
  return round;
}

export function join(round: Round, { seat, handicap, team }: Player): boolean {
  const { board, hands } = round;
  if (hands[seat]) return false;
  while (hands.length < seat) hands.push(null);
  const hand: Hand = {
    words: [],
    times: [],
    minLength: shortestWord(board) + (handicap.longerWords ?? 0),
    left: false,
  };
  const side = round.scoring === 'together' ? 0 : team;
  hands[seat] = side === undefined ? hand : { ...hand, side };
  if (side !== undefined) round.lists = { [side]: [], ...round.lists };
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
  context: Context<BoggleSettings>,
): MoveAnswer<Round, BoggleTypes['reply']> {
  const { settings, lexicon, now, startedAt } = context;
  const hand = handOf(round, seat);
  const word = cleanWord(move.word, lexicon.language);
  const refusal = checkWord(round.board, hand, word);
  if (refusal) return refusal;
  if (!lexicon.board[settings.words].has(word)) {
    return lexicon.board.all.has(word) ? refusals.notAWordEveryday : refusals.notAWord;
  }
  const { side } = hand;
  if (side !== undefined && round.hands.some((other) => other?.side === side && other.words.includes(word))) {
    return refusals.alreadyFoundTeammate;
  }
  const time = Math.round((now - startedAt) / 100);
  const hands = round.hands.with(
    seat,
    copyWith(hand, { words: hand.words.concat(word), times: hand.times.concat(time) }),
  );
  const next = copyWith(round, { hands });
  if (side !== undefined) {
    const find = { seat, word: masksFor([word], context).get(word) ?? word };
    next.lists = { ...round.lists, [side]: [...(round.lists?.[side] ?? []), find] };
  }
  return { ok: true, round: next, reply: { word, points: pointsFor(word) } };
}

/** Their words neither score nor cancel anyone else's. */
export function leave(round: Round, seat: Seat): 'out' {
  Object.assign(handOf(round, seat), { words: [], times: [], left: true });
  const { lists = {} } = round;
  for (const [side, list] of Object.entries(lists)) lists[Number(side)] = list.filter((find) => find.seat !== seat);
  return 'out';
}

export function view({ board, scoring, hands, lists, targets }: Round): BoggleView {
  const counts = hands.map((hand) => hand?.words.length ?? 0);
  return targets ? { board, scoring, counts, targets, list: lists?.[0] ?? [] } : { board, scoring, counts };
}

export function own(round: Round, seat: Seat): BoggleOwn {
  const { words, minLength, side } = handOf(round, seat);
  return side === undefined || round.targets
    ? { words, minLength }
    : { words, minLength, list: round.lists?.[side] ?? [] };
}
