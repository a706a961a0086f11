// From stage to stage: who votes on what, and what the votes are worth.

import type { Context, Random } from 'parlor/game';
import type { Quip, QuipsSettings } from '../info.ts';
import { bestFirst, POINTS, SAMPLE, SECONDS } from '../rules.ts';
import { ballotOf, duelsOf, type Hand, isVoting, promptOf, type Round, type Shown, standing } from './round.ts';

export function advance(round: Round, { now, random }: Context<QuipsSettings>): boolean {
  // The last round's verdict is its reveal.
  if (isVoting(round) && round.last) return false;
  if (isVoting(round)) {
    const hands = round.hands.map((hand) => ({ ...hand, ballot: [], vote: null }));
    const heldUntil = now + 1000 * SECONDS.verdict;
    Object.assign(round, { entries: counted(round).entries, hands, votes: {}, stage: round.stage + 1, heldUntil });
    return true;
  }
  // A prompt that nobody has a rival for is not voted on, and one that nobody answered is not shown.
  const isShown = (prompt: number): boolean =>
    duelsOf(round, prompt).some((duel) => standing(duel).length > (round.last ? 1 : 0));
  const next = round.prompts.findIndex((_, prompt) => prompt > promptOf(round) && isShown(prompt));
  if (next < 0) return false;
  if (round.stage === 0) round.entries = random.shuffled(round.entries.map((entry) => ({ ...entry })));
  round.stage = 2 * next + 1;
  const duels = openDuels(round);
  if (duels.length === 0) round.stage++;
  else
    (round.last ? handOutSamples : handOutDuels)(
      round.hands.filter(({ gone }) => !gone),
      duels,
      random,
    );
  round.heldUntil = now + 1000 * (isVoting(round) ? SECONDS.open : SECONDS.verdict);
  return true;
}

/** Those that can be voted on now. */
export function openDuels(round: Round): Shown[][] {
  return isVoting(round)
    ? duelsOf(round, promptOf(round))
        .map(standing)
        .filter(({ length }) => length > 1)
    : [];
}

/** Each person judges the duel that has the fewest judges so far. A bot, which has no taste, only one that has none. */
function handOutDuels(hands: Hand[], duels: Shown[][], random: Random): void {
  const panels = duels.map((duel) => ({ duel, judges: 0 }));
  for (const hand of random.shuffled(hands).sort((a, b) => Number(a.bot) - Number(b.bot))) {
    const [panel] = panels
      .filter(({ duel, judges }) => duel.every(({ seat }) => seat !== hand.seat) && !(hand.bot && judges > 0))
      .sort((a, b) => a.judges - b.judges);
    if (!panel) continue;
    panel.judges++;
    hand.ballot = panel.duel.map(({ item }) => item);
  }
}

/** Each gets the answers that follow their own in a ring, so all are offered equally often. */
function handOutSamples(hands: Hand[], [all = []]: Shown[][], random: Random): void {
  // Two people could only vote for each other, and one not be voted for at all.
  const botsVote = hands.filter(({ bot }) => !bot).length < 3;
  const ring = random.shuffled(all);
  for (const hand of hands.filter(({ bot }) => botsVote || !bot)) {
    const own = ring.findIndex(({ seat }) => seat === hand.seat);
    const from = own < 0 ? random.int(ring.length) : own;
    const others = [...ring.slice(from), ...ring.slice(0, from)].filter(({ seat }) => seat !== hand.seat);
    hand.ballot = others
      .slice(0, SAMPLE)
      .map(({ item }) => item)
      .sort((a, b) => a - b);
  }
}

/** The round with the votes in play added to its entries. */
export function counted(round: Round): Round {
  const entries = round.entries.map((entry) => ({ ...entry }));
  const count = (ballot: number[], vote: number | null): void => {
    if (vote === null || !ballot.includes(vote)) return;
    for (const item of ballot) {
      const entry = entries[item] as (typeof entries)[number];
      entry.offered++;
      if (item === vote) entry.votes++;
    }
  };
  for (const hand of round.hands) count(ballotOf(round, hand), hand.vote);
  const ballots = openDuels(round).map((duel) => duel.map(({ item }) => item));
  for (const vote of Object.values(round.votes)) count(ballots.find((ballot) => ballot.includes(vote)) ?? [], vote);
  return { ...round, entries };
}

/** Without any votes, rivals share the points evenly, and an answer with no rival has them all. */
export function verdictOn(round: Round, prompt: number): Quip[] {
  const worth = round.last ? POINTS.last : POINTS.duel;
  const quips = duelsOf(round, prompt).flatMap((all) => {
    const rivals = standing(all);
    const shareOf = ({ votes, offered }: Shown): number => (offered > 0 ? votes / offered : 1 / rivals.length);
    // Striking the loser after the vote takes nothing from the winner.
    const beaten = all.filter(({ struck, offered }) => !struck || offered > 0);
    const [least, most] = [Math.min(...beaten.map(shareOf)), Math.max(...rivals.map(shareOf))];
    return all.map((entry): Quip => {
      const { item, seat, duel, text, borrowed, struck, votes } = entry;
      if (struck) return { item, seat, duel, text: null, borrowed, votes: 0, won: false, points: 0 };
      const won = votes > 0 && shareOf(entry) === most && most > least;
      const points = Math.round((worth.votes * shareOf(entry) + (won ? worth.win : 0)) * (borrowed ? 0.5 : 1));
      return { item, seat, duel, text, borrowed, votes, won, points };
    });
  });
  return quips.sort(bestFirst);
}
