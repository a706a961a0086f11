// Challenges, homework and the daily. docs/http.md describes the routes.

import { type Answer, refuse } from '@parlor/shared/answer';
import { MAX_RETRIES, MAX_TITLE_LENGTH } from '@parlor/shared/challenge';
import { MAX_CLASSES } from '@parlor/shared/group';
import { DEFAULT_LANGUAGE, isLanguage, type Language } from '@parlor/shared/language';
import * as refusals from '@parlor/shared/refusals/challenges';
import { bytesOfEntries, type ListInPlay } from '@parlor/shared/word-list';
import express, { type Request, type RequestHandler, Router } from 'express';
import { z } from 'zod';
import { callers } from '../accounts/callers.ts';
import type { FeatureParts } from '../feature.ts';
import { id, readBody, readInput, route, text } from '../http/json-route.ts';
import { fewAtATimePerAddress } from '../http/pacing.ts';
import { addressOf, reply } from '../http/reply.ts';
import { slowDown } from '../limits.ts';
import { checkEntries } from '../lists/reader/word-list.ts';
import { SavedLists } from '../lists/saved-lists.ts';
import { Records } from '../records/records.ts';
import { ruling } from '../reports/accepted.ts';
import { sendClassReport } from '../reports/routes.ts';
import { attemptRoom } from './attempt-room.ts';
import { Challenges, findChallenge } from './challenges.ts';
import { changeHomework, checkClasses } from './homework.ts';
import { homeworkReport } from './homework-report.ts';
import { ChallengeMaker } from './maker.ts';
import { ChallengeStandings } from './standings.ts';

/** A longer list is saved first and named by its id, which keeps the reading of it off this thread. */
const MAX_ENTRIES_SENT = 500;
const parseJson = express.json({ limit: '256kb' });

const language = z.custom<Language>(isLanguage, 'not a language of this server').default(DEFAULT_LANGUAGE);
const series = z.object({ game: text, language, after: text.optional() });
const time = z.union([z.int(), z.iso.datetime({ offset: true }).transform(Date.parse)], 'not a time');
const creation = z.strictObject({
  matchId: id.optional(),
  game: text.optional(),
  settings: z.record(z.string(), z.unknown()).optional(),
  language,
  listId: id.optional(),
  words: z.array(text).max(MAX_ENTRIES_SENT).optional(),
  entries: z
    .array(z.object({ word: text, clue: text.nullish(), note: text.nullish() }))
    .max(MAX_ENTRIES_SENT)
    .optional(),
  reversed: z.boolean().default(false),
  kind: z.enum(['friend', 'homework', 'practice']).optional(),
  groupIds: z.array(id).max(MAX_CLASSES).default([]),
  title: z
    .string()
    .max(MAX_TITLE_LENGTH)
    .transform((title) => title.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim())
    .default(''),
  deadline: time.nullish(),
  retries: z.int().min(0).max(MAX_RETRIES).default(0),
});
const change = z.strictObject({ id, deadline: time.optional(), retries: z.int().min(0).max(MAX_RETRIES).optional() });
const reportQuery = z.object({
  id,
  format: z.enum(['json', 'csv']).optional(),
  tries: z.enum(['best', 'first']).default('best'),
});

type Creation = z.infer<typeof creation>;

export function challengeRoutes(parts: FeatureParts): Router {
  const { context, limits, isRude, settings } = parts;
  const { asCaller, readerOf } = callers(context);
  const challenges = new Challenges(context);
  const standings = new ChallengeStandings(context, { isRude, privateRooms: settings.privateRooms });
  const lists = new SavedLists(context);
  const maker = new ChallengeMaker({
    ...parts,
    challenges,
    records: new Records(context, isRude),
    clock: context.clock,
  });

  /** A challenge or an attempt costs an address as much as a room. */
  function charge(req: Request) {
    const wait = limits.rooms.take(addressOf(req));
    return wait > 0 ? slowDown('rooms', wait) : null;
  }

  async function listOf(me: string, input: Creation): Promise<Answer<{ list: ListInPlay | null }>> {
    const { listId, reversed } = input;
    const sent = input.entries ?? input.words?.map((word) => ({ word, clue: null, note: null }));
    if (listId) {
      const saved = await lists.get(me, listId);
      return saved.ok ? { ok: true, list: { entries: saved.list.entries, reversed, listId } } : saved;
    }
    const checked =
      sent && checkEntries(sent.map(({ word, clue, note }) => ({ word, clue: clue ?? null, note: note ?? '' })));
    if (checked?.ok === false) return checked;
    return { ok: true, list: checked ? { entries: checked.entries, reversed, listId: null } : null };
  }

  async function create(me: string, input: Creation): Promise<Answer<{ id: string }>> {
    const groupIds = input.groupIds.length > 0 ? [...new Set(input.groupIds)] : undefined;
    const {
      matchId,
      game,
      settings,
      language,
      kind = groupIds ? 'homework' : 'friend',
      title,
      deadline,
      retries,
    } = input;
    const terms = { kind, title, deadline, retries, groupIds };
    if (retries > 0 && kind !== 'homework') return refuse('bad-request', 'Only homework has “retries”.');
    if (groupIds && kind !== 'homework') return refuse('bad-request', 'Only homework has “groupIds”.');
    const allowed = await checkClasses(context.ledger, groupIds ?? [], me);
    if (!allowed.ok) return allowed;
    if (matchId) return maker.fromMatch(me, matchId, terms);
    if (!game) return refuse('bad-request', 'Send a “matchId”, or a “game”.');
    const read = await listOf(me, input);
    return read.ok ? maker.fromSettings(me, { game, settings, language, list: read.list }, terms) : read;
  }

  async function fit(me: string, input: Creation, req: Request): Promise<Answer> {
    const wait = limits.listBytes.wait(addressOf(req));
    if (wait > 0) return slowDown('lists', wait);
    const read = await listOf(me, input);
    if (!read.ok) return read;
    if (!read.list || !input.game) return refuse('bad-request', 'Send a “game” and a list.');
    limits.listBytes.charge(addressOf(req), bytesOfEntries(read.list.entries));
    return maker.fit({ ...input, game: input.game, list: read.list });
  }

  function withCreation(serve: typeof fit): RequestHandler {
    return async (req, res) => {
      const answer = await asCaller(req, async (me) => {
        const body = await readBody(parseJson, req, res);
        const read = body.ok ? readInput(creation, req.body ?? {}) : body;
        return read.ok ? serve(me, read.input, req) : read;
      });
      reply(res, answer);
    };
  }

  const inTurn = fewAtATimePerAddress();
  return Router()
    .post(
      '/challenges',
      inTurn,
      withCreation(async (me, input, req) => charge(req) ?? create(me, input)),
    )
    .post('/challenges/fit', inTurn, withCreation(fit))
    .post(
      '/challenges/:id/accepted',
      inTurn,
      route(ruling, ({ id, ...answer }, req) => asCaller(req, (me) => challenges.rule(id, me, answer))),
    )
    .get(
      '/challenges',
      route(z.object({ after: text.optional() }), ({ after }, req) =>
        asCaller(req, (me) => standings.owned(me, after)),
      ),
    )
    .get(
      '/challenges/:id',
      route(z.object({ id, after: text.optional(), rival: id.optional() }), async ({ id, ...query }, req) =>
        standings.page(id, await readerOf(req), query),
      ),
    )
    .patch(
      '/challenges/:id',
      route(change, ({ id, ...terms }, req) =>
        asCaller(req, async (me) => {
          const challenge = await findChallenge(context, id);
          return challenge ? changeHomework(parts, challenge, me, terms) : refusals.unknownChallenge;
        }),
      ),
    )
    .delete(
      '/challenges/:id',
      route(z.object({ id }), ({ id }, req) => asCaller(req, (me) => challenges.remove(id, me))),
    )
    .post(
      '/challenges/:id/attempt',
      route(z.object({ id }), ({ id }, req) =>
        asCaller(req, (me) => attemptRoom({ ...parts, challenges }, id, me, () => charge(req))),
      ),
    )
    .get('/challenges/:id/report{/:tries}', inTurn, async (req, res) => {
      const read = readInput(reportQuery, { ...req.query, ...req.params });
      if (!read.ok) return reply(res, read);
      const { id, format, tries } = read.input;
      const found = await asCaller(req, (me) => homeworkReport(challenges, id, me, tries));
      if (found.ok && format === 'csv') sendClassReport(res, found.report, format);
      else reply(res, found);
    })
    .get(
      '/daily/:game',
      route(series, ({ game, language }) => maker.daily(game, language)),
    )
    .get(
      '/daily/:game/archive',
      route(series, async ({ game, language, after }, req) => {
        const info = context.games.find(({ id }) => id === game);
        if (!info?.challenges) return refusals.noChallenges;
        return standings.archive(game, info.usesWords ? language : DEFAULT_LANGUAGE, await readerOf(req), after);
      }),
    )
    .post(
      '/recorded-rounds',
      inTurn,
      route(series, ({ game, language }, req) =>
        asCaller(req, async (me) => charge(req) ?? maker.recorded(me, game, language)),
      ),
    );
}
