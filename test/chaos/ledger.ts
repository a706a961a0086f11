// What the clients were told, and its audit against what the service kept. It reads only the public HTTP API.

import { isDeepStrictEqual } from 'node:util';
import type { Seat } from '@parlor/shared/game';
import type { MatchView, RoundResult } from '@parlor/shared/room';
import type { Script } from './games.ts';

interface Move {
  seat: Seat;
  name: string;
}

interface Round {
  /** Those that were acknowledged. */
  moves: Move[];
  /** As the clients saw it. */
  results: RoundResult[];
}

interface Match {
  script: Script;
  rounds: Map<number, Round>;
  final?: MatchView;
}

type Get = (path: string) => Promise<any>;

export class Ledger {
  acked = 0;
  /** Writes over HTTP that were acknowledged. */
  errands = 0;
  readonly lost: string[] = [];
  readonly doubled: string[] = [];
  readonly diverged: string[] = [];
  readonly #matches = new Map<string, Match>();

  get finished() {
    return [...this.#matches.values()].flatMap(({ final }) => final ?? []);
  }

  noteMove(script: Script, match: MatchView, move: Move) {
    this.#round(script, match).moves.push(move);
    this.acked++;
  }

  noteView(script: Script, match: MatchView) {
    if (!match.result) return;
    const { results } = this.#round(script, match);
    if (!results.some((seen) => isDeepStrictEqual(seen, match.result))) results.push(structuredClone(match.result));
    if (match.finished) this.#matches.get(match.id)!.final ??= structuredClone(match);
  }

  /** Call once, when every match has finished and had time to be recorded. `otherRounds` were played elsewhere. */
  async audit(get: Get, otherRounds: number) {
    for (const [id, { script, rounds }] of this.#matches) {
      const page = await get(`matches/${id}`);
      if (!page.ok) this.lost.push(`The ${script.game} match ${id} was never recorded`);
      for (const [number, round] of rounds) {
        const kept = await get(`matches/${id}/rounds/${number}`);
        this.#auditRound(`${script.game} ${id} round ${number}`, script, round, kept.result, page.match?.seats ?? []);
      }
    }
    await this.#auditRecords(get, otherRounds);
  }

  #auditRound(where: string, script: Script, round: Round, kept: RoundResult | undefined, seats: MatchView['seats']) {
    if (!kept) this.lost.push(`${where} has no stored result`);
    else if (round.results.some((seen) => !isDeepStrictEqual(seen, kept))) {
      this.diverged.push(`${where} was shown with another result than the stored one`);
    }
    const people = seats.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
    for (const seat of new Set([...people, ...round.moves.map((move) => move.seat)])) {
      const unexplained = kept ? [...script.movesIn(kept.review, seat)] : [];
      for (const { name } of round.moves.filter((move) => move.seat === seat)) {
        if (unexplained.includes(name)) unexplained.splice(unexplained.indexOf(name), 1);
        else this.lost.push(`${where}: seat ${seat} was told that "${name}" counted`);
      }
      // Most rules refuse a repeat, so a move that ran twice shows as one that was refused and is there all the same.
      for (const name of unexplained) this.doubled.push(`${where}: seat ${seat} has an unacknowledged "${name}"`);
    }
  }

  /** Each finished match counts exactly once: in every player's record, and in the service's totals. */
  async #auditRecords(get: Get, otherRounds: number) {
    const rounds = new Map<string, number>();
    for (const { id, bot, isTeam, tally } of this.finished.flatMap(({ seats }) => seats)) {
      if (!bot && !isTeam) rounds.set(id, (rounds.get(id) ?? 0) + tally.rounds);
    }
    const compare = (whose: string, played: number, counted: number) => {
      if (counted === played) return;
      (counted < played ? this.lost : this.doubled).push(`${whose} played ${played} rounds; ${counted} were counted`);
    };
    for (const [id, played] of rounds) compare(id, played, (await get(`players/${id}`)).profile?.overall.rounds ?? 0);
    const total = [...rounds.values()].reduce((sum, played) => sum + played, otherRounds);
    compare('Everyone', total, (await get('totals')).totals.rounds);
  }

  #round(script: Script, { id, number }: MatchView) {
    const match = this.#matches.get(id) ?? { script, rounds: new Map<number, Round>() };
    const round = match.rounds.get(number) ?? { moves: [], results: [] };
    this.#matches.set(id, match);
    match.rounds.set(number, round);
    return round;
  }
}
