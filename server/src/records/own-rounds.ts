import type { RoundResult } from '@parlor/shared/room';
import type { Exported } from '../documents/declaration.ts';
import type { Ledger } from '../documents/ledger.ts';
import type { Game } from '../game/game.ts';
import { readerOf } from '../room/views/private-results.ts';
import type { StoredMatch } from './documents.ts';
import { readMarks, readRoundJson } from './rounds.ts';

/** What a player, or the team that they moved for, did in each round. One at a time, since a round can be a megabyte. */
export async function* ownRounds(
  ledger: Ledger,
  match: StoredMatch,
  player: string,
  games: readonly Game[],
): AsyncIterable<Exported> {
  const game = games.find(({ info }) => info.id === match.game);
  for (let number = 1; number <= match.rounds; number++) {
    const json = await readRoundJson(ledger, match.id, number);
    if (!json) continue;
    const { scores, review }: RoundResult = JSON.parse(json);
    const played = scores.map(({ seat }) => seat);
    const { seat } = readerOf(match.seats, played, player);
    // Even a round that they sat out is an item, so that a run of those leaves time for rooms.
    const round = { type: 'round', page: `m/${match.id}`, number };
    if (seat === null) {
      yield round;
      continue;
    }
    const marks = await readMarks(ledger, match.id, number);
    yield {
      ...round,
      asTeam: match.seats[seat]?.isTeam,
      score: scores.find((score) => score.seat === seat),
      played: game?.partOf?.(review, seat),
      marked: marks?.answers.find((answer) => answer.seat === seat),
    };
  }
}
