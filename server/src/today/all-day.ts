// The all-day board is a daily challenge whose one try never ends: it has no room, and words come in over HTTP, late
// too. So it is ranked, backed up, handed over and erased as any attempt is.

import { type Answer, OK, type Refusal } from '@parlor/shared/answer';
import type { Language } from '@parlor/shared/language';
import { GUEST_NAME, readName } from '@parlor/shared/name';
import * as refusals from '@parlor/shared/refusals/challenges';
import { type AllDayBoard, type AllDayProgress, sealOf } from '@parlor/shared/today';
import { newAttempt, saveAttempt } from '../challenges/attempts.ts';
import { Challenges, findChallenge } from '../challenges/challenges.ts';
import { allDayId, dayOf, endOfDay } from '../challenges/days.ts';
import type { Attempt, StoredChallenge } from '../challenges/documents.ts';
import { addToStreak } from '../challenges/recording.ts';
import { attemptKey } from '../challenges/tries.ts';
import type { FeatureParts } from '../feature.ts';
import type { AllDayDeal } from '../game/challenge.ts';
import { recordInCircles } from '../groups/recording.ts';

/** Words that were found with no network count for their day if they come in this soon after it. */
const GRACE_MS = 12 * 3_600_000;

type Search = NonNullable<Attempt['search']>;
type Progressed = Promise<Answer<{ progress: AllDayProgress }>>;

const NEW_SEARCH: Search = { found: [], shown: [], hint: null, common: 0, of: 0 };

export interface Searcher {
  id: string;
  name?: string;
  /** May refuse a new attempt. */
  charge(): Refusal | null;
}

export class AllDayBoards {
  readonly #parts: FeatureParts;
  readonly #challenges: Challenges;

  constructor(parts: FeatureParts) {
    this.#parts = parts;
    this.#challenges = new Challenges(parts.context);
  }

  /** Deals it if nobody has asked yet. */
  async today(game: string, language: Language): Promise<Answer<{ id: string }>> {
    const { games, context, lexicons, random } = this.#parts;
    const deal = games.find(({ info }) => info.id === game)?.challenge?.allDay;
    if (!deal) return refusals.noChallenges;
    const now = context.clock.now();
    const id = allDayId(game, language, dayOf(now));
    if (await this.#challenges.exists(id)) return { ok: true, id };
    await lexicons.load(language);
    const times = { createdAt: now, closesAt: endOfDay(now), day: dayOf(now) };
    const heading = { id, kind: 'daily', allDay: true, ownerId: null, title: '', retries: 0, ...times } as const;
    return this.#challenges.create(heading, {
      game,
      language,
      settings: {},
      deals: [deal(lexicons.get(language), random)],
    });
  }

  async open(id: string, player: string | null): Promise<Answer<{ board: AllDayBoard; progress: AllDayProgress }>> {
    const found = await this.#find(id);
    if (!found.ok) return found;
    const { challenge, deal } = found;
    const common = deal.words.filter(({ bonus }) => !bonus);
    const seals = (words: AllDayDeal['words']): string[] => words.map(({ word }) => sealOf(id, word)).sort();
    const lengths = [...new Set(common.map(({ word }) => word.length))].sort((a, b) => a - b);
    const board: AllDayBoard = {
      ...{ id, game: challenge.game, language: challenge.language, day: challenge.day ?? '', puzzle: deal.puzzle },
      common: seals(common),
      bonus: seals(deal.words.filter(({ bonus }) => bonus)),
      lengths: lengths.map((length) => [length, common.filter(({ word }) => word.length === length).length]),
    };
    const attempt = player ? await this.#parts.context.ledger.get('attempt', attemptKey(id, player)) : null;
    return { ok: true, board, progress: progressOf(id, attempt?.search ?? NEW_SEARCH, deal) };
  }

  /** Skips what is no answer, or is in already. */
  handIn(id: string, searcher: Searcher, words: string[]): Progressed {
    return this.#change(id, searcher, (search, deal) => {
      const had = new Set([...search.found, ...search.shown]);
      const answers = new Set(deal.words.map(({ word }) => word));
      const found = [...search.found, ...new Set(words.filter((word) => answers.has(word) && !had.has(word)))];
      return { ...search, found, hint: search.hint && !found.includes(search.hint.word) ? search.hint : null };
    });
  }

  /** Says more of the word in hand, or begins on another of this length. */
  hint(id: string, searcher: Searcher, length?: number): Progressed {
    return this.#change(id, searcher, (search, deal) => {
      const { found, shown, hint } = search;
      const left = deal.words.filter(({ word, bonus }) => !bonus && !found.includes(word) && !shown.includes(word));
      const fitting = left.filter(({ word }) => word.length === (length ?? word.length));
      const inHand = fitting.find(({ word }) => word === hint?.word);
      if (!hint || !inHand) return fitting[0] ? { ...search, hint: { word: fitting[0].word, degree: 0 } } : search;
      if (hint.degree + 1 < inHand.clues.length) return { ...search, hint: { ...hint, degree: hint.degree + 1 } };
      return { ...search, shown: [...shown, hint.word], hint: null };
    });
  }

  async #find(id: string): Promise<Answer<{ challenge: StoredChallenge; deal: AllDayDeal }>> {
    const challenge = await findChallenge(this.#parts.context, id);
    const deal = challenge?.allDay && (await this.#challenges.dealt(id))?.deals[0];
    return challenge && deal ? { ...OK, challenge, deal: deal as AllDayDeal } : refusals.unknownChallenge;
  }

  async #change(id: string, searcher: Searcher, change: (search: Search, deal: AllDayDeal) => Search): Progressed {
    const { ledger, clock } = this.#parts.context;
    const found = await this.#find(id);
    if (!found.ok) return found;
    const { challenge, deal } = found;
    const key = attemptKey(id, searcher.id);
    const refusal = (await ledger.get('attempt', key)) ? null : searcher.charge();
    if (refusal) return refusal;
    const [now, record] = [clock.now(), await ledger.get('player', searcher.id)];
    const late = now >= challenge.closesAt + GRACE_MS;
    const read = readName(searcher.name ?? '');
    const person = {
      name: read.ok ? read.name : GUEST_NAME,
      look: record?.look ?? null,
      registered: Boolean(record?.account),
    };

    const attempt = await ledger.transact(async (transaction) => {
      const before = (await transaction.get('attempt', key)) ?? newAttempt(challenge, searcher.id);
      const changed = change(before.search ?? NEW_SEARCH, deal);
      const scoring = deal.words.filter(({ word }) => changed.found.includes(word));
      const isCommon = ({ bonus }: { bonus: boolean }): boolean => !bonus;
      const search = { ...changed, common: scoring.filter(isCommon).length, of: deal.words.filter(isCommon).length };
      const points = scoring.reduce((sum, each) => sum + each.points, 0);
      // What was ranked in time stays as it was.
      const tries = before.tries.filter((done) => done.late !== late || done.points === points);
      const done = {
        matchId: id,
        noPage: true,
        rounds: 0,
        points,
        ms: now - challenge.createdAt,
        finishedAt: now,
        late,
      } as const;
      if (points > 0 && !tries.some((each) => each.points === points)) tries.push(done);
      const after = { ...before, ...person, search, tries, begun: tries.length };
      await saveAttempt(transaction, key, after);
      return after;
    });
    // These are in other shards. A device that gets no answer sends its words again, which repeats them.
    if (!late && attempt.tries.length > 0) {
      await ledger.transact((transaction) => addToStreak(transaction, challenge, attempt, now));
      await recordInCircles(this.#parts.context, challenge, attempt);
    }
    return { ok: true, progress: progressOf(id, attempt.search, deal) };
  }
}

function progressOf(id: string, { found, shown, hint }: Search, deal: AllDayDeal): AllDayProgress {
  const had = deal.words.filter(({ word }) => found.includes(word) || shown.includes(word));
  const clues = deal.words.find(({ word }) => word === hint?.word)?.clues ?? [];
  return {
    found,
    shown,
    spellings: Object.fromEntries(
      had.filter(({ word, spelling }) => spelling !== word).map(({ word, spelling }) => [word, spelling]),
    ),
    hint: hint && {
      seal: sealOf(id, hint.word),
      length: hint.word.length,
      clue: clues[hint.degree],
      isLast: hint.degree === clues.length - 1,
    },
    points: had.reduce((sum, { word, points }) => sum + (found.includes(word) ? points : 0), 0),
  };
}
