// Where a challenge's deals come from: the dice, a list, or a match that has been played.

import { setImmediate as breathe } from 'node:timers/promises';
import type { Answer } from '@parlor/shared/answer';
import { MAX_CHALLENGE_ROUNDS, type Run } from '@parlor/shared/challenge';
import type { MatchPage } from '@parlor/shared/records';
import * as refusals from '@parlor/shared/refusals/challenges';
import type { RoundResult } from '@parlor/shared/room';
import { steadyClock, TimeSlice } from '../clock.ts';
import type { ChallengeRules } from '../game/challenge.ts';
import type { Context, Game, Setup } from '../game/game.ts';
import { lineUpOf, usesList } from '../game/game.ts';
import type { Random } from '../game/random.ts';
import type { Records } from '../records/records.ts';
import type { Dealt, Forerunner } from './challenges.ts';

export type ChallengeGame = Game & { challenge: ChallengeRules };

const SAT_OUT: Run = { points: 0, ms: 0, steps: [], words: [], share: '' };

/** The game deals and ends each round by itself, so a deal is as fair as any in a room. */
export async function dealAfresh(
  game: ChallengeGame,
  source: Pick<Setup<object>, 'settings' | 'lexicon' | 'list' | 'clues' | 'entries'>,
  random: Random,
  wanted: number = Math.min(game.rounds(source.settings, 1) ?? Infinity, MAX_CHALLENGE_ROUNDS),
): Promise<Answer<Dealt>> {
  const rules = game.challenge;
  const settings = rules.alone(source.settings, wanted, false);
  const seats = 1 + lineUpOf(game).extraBots(settings, 1);
  const players = Array.from({ length: seats }, (_, seat) => ({ seat, bot: seat > 0, handicap: {} }));
  const context: Context<object> = {
    ...source,
    settings,
    players,
    filter: true,
    now: 0,
    startedAt: 0,
    number: 1,
    random,
  };
  const refusal = lineUpOf(game).check(context);
  if (refusal) return refusal;

  let rounds = game.rounds(settings, 1) ?? wanted;
  if (usesList(game, settings)) rounds = await countFitting(game, context, rounds);
  const [memory, drawn] = [structuredClone(game.memory), { used: '', earlier: '' }];
  const deals: unknown[] = [];
  for (; context.number <= rounds; context.number++) {
    deals.push(rules.dealOf(game.finish(game.deal(context, memory, drawn), context).review));
    await breathe();
  }
  const { language } = source.lexicon;
  return { ok: true, game: game.info.id, language, settings: rules.alone(settings, rounds, false), deals };
}

/** No word is asked twice. */
async function countFitting(game: Game, setup: Setup<object>, most: number): Promise<number> {
  const slice = new TimeSlice(steadyClock);
  let count = 0;
  for (const entry of setup.list) {
    if (!game.wordList?.whyUnfit(entry, setup) && ++count === most) break;
    if (slice.isOver) await slice.next();
  }
  return count;
}

/** The match's rounds, and what each of its people did in them. */
export async function dealFromMatch(
  game: ChallengeGame,
  match: MatchPage,
  records: Records,
): Promise<Answer<Dealt & { forerunners: Forerunner[] }>> {
  const rules = game.challenge;
  const forerunners = [...match.seats.entries()]
    .filter(([, seat]) => seat.id && !seat.bot && !seat.isTeam && !seat.removed)
    .map(([index, seat]) => ({ index, seat, runs: [] as Run[], bests: [] as string[] }));
  const deals: unknown[] = [];
  for (let number = 1; number <= match.rounds && deals.length < MAX_CHALLENGE_ROUNDS; number++) {
    const json = await records.roundJson(match.id, number);
    if (!json) return refusals.nothingToReplay;
    const { review, scores }: RoundResult = JSON.parse(json);
    const deal = rules.dealOf(review);
    if (deal === null) continue;
    deals.push(deal);
    for (const { index, seat, runs, bests } of forerunners) {
      const team = match.seats.findIndex((each) => each.isTeam && each.team !== undefined && each.team === seat.team);
      runs.push(rules.runOf(review, index, match.settings) ?? rules.runOf(review, team, match.settings) ?? SAT_OUT);
      for (const score of scores.filter((each) => each.seat === index || each.seat === team)) {
        bests.push(...Object.values(score.bests ?? {}).flatMap(({ text }) => text ?? []));
      }
    }
    await breathe();
  }
  if (deals.length === 0) return refusals.nothingToReplay;
  const raced = match.seats.filter(({ bot }) => !bot).length > 1;
  const settings = rules.alone(match.settings, deals.length, raced);
  return { ok: true, game: match.game, language: match.language, settings, deals, forerunners };
}
