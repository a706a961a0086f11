import { DEFAULT_LANGUAGE } from '@parlor/shared/language';
import type { SeatView } from '@parlor/shared/room';
import type { Login } from '../accounts/documents.ts';
import { findLostTry, type LostTry } from '../challenges/lost-try.ts';
import type { Ledger } from '../documents/ledger.ts';
import type { StoredMatch } from '../records/documents.ts';

/** What a webhook and `matchFinished` are told. It holds no word of the deal, which others may have yet to play. */
export interface FinishedMatch {
  /** The match's. It is the same each time that this is delivered. */
  id: string;
  game: string;
  language: string;
  startedAt: number;
  finishedAt: number;
  rounds: number;
  private: boolean;
  /** If it was a try at homework, a daily or another challenge. */
  challenge: { id: string; kind: string; title: string } | null;
  players: FinishedSeat[];
}

interface FinishedSeat {
  /** Empty for someone who has been erased. */
  id: string;
  name: string;
  bot: boolean;
  team: boolean;
  rank: number;
  points: number;
  /** If they came by single sign-on, or by `authenticate`, whose issuer is `app`. */
  login: Login | null;
}

type Outline = Pick<
  StoredMatch,
  'game' | 'language' | 'startedAt' | 'finishedAt' | 'rounds' | 'private' | 'attemptAt'
> & {
  seats: Pick<SeatView, 'id' | 'name' | 'bot' | 'isTeam' | 'rank' | 'points'>[];
};

/** Null if it has been deleted, or is not to be passed on. Homework is set in order to be collected, so it always is. */
export async function finishedMatch(
  ledger: Ledger,
  id: string,
  withPrivate: boolean,
  lost?: LostTry,
): Promise<FinishedMatch | null> {
  const match = lost ? await outlineOfLost(ledger, id, lost) : await ledger.get('match', id);
  if (!match || (match.private && !match.attemptAt && !withPrivate)) return null;
  const { game, language = DEFAULT_LANGUAGE, startedAt, finishedAt, rounds, seats, attemptAt } = match;
  const challenge = attemptAt ? await ledger.get('challenge', attemptAt) : null;
  if (match.private && !withPrivate && challenge?.kind !== 'homework') return null;
  const registered = await ledger.getAll(
    'player',
    seats.flatMap((seat) => (seat.bot ? [] : seat.id || [])),
  );
  const logins = new Map(registered.map((player) => [player.id, player.account?.login]));
  return {
    ...{ id, game, language, startedAt, finishedAt, rounds, private: match.private ?? false },
    challenge: challenge && { id: challenge.id, kind: challenge.kind, title: challenge.title },
    players: seats.map(({ id, name, bot, isTeam, rank, points }) => {
      return { id, name, bot: Boolean(bot), team: Boolean(isTeam), rank, points, login: logins.get(id) ?? null };
    }),
  };
}

async function outlineOfLost(ledger: Ledger, id: string, lost: LostTry): Promise<Outline | null> {
  const found = await findLostTry(ledger, id, lost);
  if (!found) return null;
  const { game, language } = found.challenge;
  const { finishedAt, rounds = 0, points } = found.done;
  return {
    ...{ game, language, startedAt: lost.startedAt, finishedAt, rounds, attemptAt: lost.challenge },
    ...(lost.private && { private: true }),
    seats: [{ id: found.attempt.player, name: found.attempt.name, bot: null, rank: 1, points }],
  };
}
