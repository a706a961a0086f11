// The ways in which a challenge comes about.

import type { Answer } from '@parlor/shared/answer';
import { type ChallengeKind, MAX_CHALLENGE_ROUNDS, MAX_HOMEWORK_WORDS } from '@parlor/shared/challenge';
import { DEFAULT_LANGUAGE, type Language } from '@parlor/shared/language';
import * as refusals from '@parlor/shared/refusals/challenges';
import type { ListFit, ListInPlay } from '@parlor/shared/word-list';
import type { Clock } from '../clock.ts';
import { inSlices } from '../clock.ts';
import { DAY_MS } from '../documents/context.ts';
import { type Game, usesList } from '../game/game.ts';
import type { Random } from '../game/random.ts';
import { MAX_WORDS_KEPT } from '../groups/results.ts';
import type { Records } from '../records/records.ts';
import { readChoice } from '../room/night/choice.ts';
import { playedList, questionsIn, readList, toNewList } from '../room/word-list.ts';
import { fitOf } from '../runtime/list-fit.ts';
import type { Lexicon } from '../words/lexicon.ts';
import type { Lexicons } from '../words/lexicons.ts';
import type { Challenges } from './challenges.ts';
import { dailyId, dayOf, endOfDay } from './days.ts';
import { type ChallengeGame, dealAfresh, dealFromMatch } from './deal.ts';
import { isFitDeadline } from './homework.ts';
import { idFrom, recordedId } from './tries.ts';

const USUAL_DAYS = 30;
/** How many of the latest matches a recorded round is looked for among. */
const RECORDED_CHOICE = 25;

export interface MakerParts {
  challenges: Challenges;
  records: Records;
  games: readonly Game[];
  lexicons: Lexicons;
  clock: Clock;
  random: Random;
}

export interface Terms {
  kind: Extract<ChallengeKind, 'friend' | 'homework' | 'practice'>;
  title: string;
  retries: number;
  deadline?: number | null;
  /** Classes that the owner teaches. */
  groupIds?: string[];
}

export interface FreshSource {
  game: string;
  settings?: object;
  language: Language;
  list: ListInPlay | null;
}

type Made = Promise<Answer<{ id: string }>>;

export class ChallengeMaker {
  readonly #parts: MakerParts;

  constructor(parts: MakerParts) {
    this.#parts = parts;
  }

  async fromSettings(ownerId: string, source: FreshSource, terms: Terms): Made {
    const { challenges, random } = this.#parts;
    const heading = this.#heading(ownerId, terms);
    if (!heading.ok) return heading;
    // Homework can ask for more words than a match, so their number is not the game's to check.
    const isListed = terms.kind === 'homework' && source.list;
    const { rounds = terms.groupIds && MAX_HOMEWORK_WORDS, ...others }: { rounds?: unknown } = source.settings ?? {};
    const words =
      isListed && Number.isInteger(rounds) && Number(rounds) > MAX_CHALLENGE_ROUNDS ? Number(rounds) : undefined;
    if (words && words > MAX_HOMEWORK_WORDS) return refusals.badSettingsWords({ max: MAX_HOMEWORK_WORDS });
    const read = await this.#read(words ? { ...source, settings: others } : source);
    if (!read.ok) return read;
    const { game, settings, lexicon } = read;
    const played = source.list ? await inSlices(readList(toNewList(source.list))) : playedList(null);
    const dealt = await dealAfresh(
      game,
      { settings, lexicon, ...played },
      random,
      usesList(game, settings) ? words : undefined,
    );
    const questions =
      terms.groupIds && source.list
        ? questionsIn(source.list.entries.slice(0, MAX_WORDS_KEPT), source.list.reversed)
        : [];
    const list = source.list?.listId ? { id: source.list.listId, reversed: source.list.reversed } : undefined;
    return dealt.ok ? challenges.create({ ...heading.heading, list }, { ...dealt, questions }) : dealt;
  }

  /** Which entries `fromSettings` would never draw, and why. */
  async fit(source: FreshSource & { list: ListInPlay }): Promise<Answer<ListFit>> {
    const read = await this.#read(source);
    if (!read.ok) return read;
    const settings = read.game.challenge.alone(read.settings, 1, false);
    return { ok: true, ...(await inSlices(fitOf(toNewList(source.list), read.game, settings, read.lexicon))) };
  }

  async #read(source: FreshSource): Promise<Answer<{ game: ChallengeGame; settings: object; lexicon: Lexicon }>> {
    const { games } = this.#parts;
    const game = this.#game(source.game);
    if (!game) return refusals.noChallenges;
    if (source.list && !game.wordList) return refusals.noChallengesList;
    const listed = source.list && { source: 'list', rounds: MAX_CHALLENGE_ROUNDS };
    const read = readChoice({ game: source.game, settings: { ...listed, ...source.settings } }, {}, { games });
    if (!read.ok) return read;
    return { ok: true, game, settings: read.choice.settings, lexicon: await this.#lexicon(game, source.language) };
  }

  /** Asking again gives the same challenge, unless the terms differ. */
  async fromMatch(ownerId: string, matchId: string, terms: Terms): Made {
    const { records, challenges } = this.#parts;
    const heading = this.#heading(ownerId, terms);
    if (!heading.ok) return heading;
    const found = await records.match(matchId, ownerId);
    if (!found.ok) return found;
    const { match } = found;
    // Anyone else could hide a stranger's match for a month.
    if (!match.hosted && !match.seats.some((seat) => seat.id === ownerId && !seat.removed)) return refusals.notInMatch;
    const game = this.#game(match.game);
    if (!game || game.challenge.opponent) return refusals.noChallenges;
    if (match.attemptAt) return refusals.nothingToReplayAttempt;
    const dealt = await dealFromMatch(game, match, records);
    if (!dealt.ok) return dealt;
    const listed = dealt.forerunners.filter(({ seat }) => !match.private || seat.id === ownerId);
    const id = idFrom(JSON.stringify([matchId, ownerId, terms, dayOf(heading.heading.createdAt)]));
    return challenges.create({ ...heading.heading, id, matchId }, dealt, terms.kind === 'friend' ? listed : []);
  }

  /** Dealt by whichever node is asked first that day, from its own dice: until then there is nothing to work out. */
  async daily(gameId: string, asked: Language): Made {
    const { challenges, clock, random } = this.#parts;
    const game = this.#game(gameId);
    if (!game) return refusals.noChallenges;
    const now = clock.now();
    const language = game.info.usesWords ? asked : DEFAULT_LANGUAGE;
    const id = dailyId(gameId, language, dayOf(now));
    if (await challenges.exists(id)) return { ok: true, id };
    const settings = { ...game.info.defaults, ...game.challenge.daily(random) };
    const lexicon = await this.#lexicon(game, language);
    const dealt = await dealAfresh(game, { settings, lexicon, list: [], clues: [] }, random);
    const heading = {
      ...UNOWNED,
      id,
      kind: 'daily',
      createdAt: now,
      closesAt: endOfDay(now),
      day: dayOf(now),
    } as const;
    return dealt.ok ? challenges.create(heading, dealt) : dealt;
  }

  /** A stranger's recent public match that the player has not seen. */
  async recorded(playerId: string, gameId: string, language: Language): Made {
    const { challenges, clock, random } = this.#parts;
    const game = this.#game(gameId);
    if (!game || game.challenge.opponent) return refusals.noRecordedRound;
    for (const matchId of random.shuffled(await challenges.publicMatches(gameId, language, RECORDED_CHOICE))) {
      const id = recordedId(matchId);
      const found = await this.#parts.records.match(matchId);
      if (!found.ok || found.match.secret || (await challenges.hasBegun(id, playerId))) continue;
      const { match } = found;
      const isOwnWords = 'source' in match.settings && match.settings.source !== 'builtin';
      if (isOwnWords || match.seats.some((seat) => seat.id === playerId)) continue;
      const dealt = await dealFromMatch(game, match, this.#parts.records);
      const scorers = dealt.ok ? dealt.forerunners.filter(({ runs }) => runs.some(({ points }) => points > 0)) : [];
      if (!dealt.ok || scorers.length === 0) continue;
      const now = clock.now();
      const heading = {
        ...UNOWNED,
        id,
        kind: 'recorded',
        createdAt: now,
        closesAt: now + USUAL_DAYS * DAY_MS,
      } as const;
      return challenges.create(heading, dealt, scorers);
    }
    return refusals.noRecordedRound;
  }

  #heading(ownerId: string, { deadline, ...terms }: Terms) {
    const createdAt = Math.round(this.#parts.clock.now());
    const closesAt = deadline ?? createdAt + (terms.kind === 'practice' ? 1 : USUAL_DAYS) * DAY_MS;
    if (!isFitDeadline(closesAt, createdAt)) return refusals.badDeadline;
    const id = this.#parts.random.id(16);
    return {
      ok: true,
      heading: { ...terms, id, ownerId: terms.groupIds ? null : ownerId, createdAt, closesAt },
    } as const;
  }

  #game(id: string): ChallengeGame | undefined {
    return this.#parts.games.find((game): game is ChallengeGame => game.info.id === id && game.challenge !== undefined);
  }

  async #lexicon(game: Game, asked: Language) {
    const language = game.info.usesWords ? asked : DEFAULT_LANGUAGE;
    await this.#parts.lexicons.load(language);
    return this.#parts.lexicons.get(language);
  }
}

const UNOWNED = { ownerId: null, title: '', retries: 0 };
