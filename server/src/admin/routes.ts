import { pipeline } from 'node:stream/promises';
import { type Answer, OK } from '@parlor/shared/answer';
import { readCode } from '@parlor/shared/code';
import type { GameInfo } from '@parlor/shared/game';
import { type ImportProgress, MAX_IMPORT_BYTES } from '@parlor/shared/records';
import * as refusals from '@parlor/shared/refusals/server';
import type { Linked, ServerStatus } from '@parlor/shared/site';
import express, { type Request, type Response, Router } from 'express';
import { type ZodType, z } from 'zod';
import { invite } from '../accounts/invitations.ts';
import { authenticate, meOf } from '../accounts/sessions.ts';
import { ONLY } from '../documents/documents.ts';
import type { FeatureParts } from '../feature.ts';
import { id, readBody, readInput, route, text } from '../http/json-route.ts';
import { pickSeparator } from '../http/page-language.ts';
import { addressOf, bearer, reply } from '../http/reply.ts';
import type { Logger } from '../log.ts';
import { Administration, unknownGame } from './administration.ts';
import { exportText } from './export-text.ts';
import { findPeople, followLink } from './moderation.ts';
import { Transfer } from './transfer.ts';
import { type PlayerFileReader, playerFileReader } from './upload-reader.ts';

const PROGRESS_TYPE = 'application/x-ndjson';

const player = z.object({ id });
const figure = z.int().min(0).max(1_000_000_000).optional();
const correction = player.extend({
  game: text,
  rounds: figure,
  won: figure,
  lost: figure,
  reset: z.boolean().optional(),
});
const search = z.object({ q: text.default(''), after: text.optional() });
const transferOptions = z.object({
  game: text.optional(),
  format: z.enum(['plain', 'csv']).default('plain'),
  preview: z.stringbool().default(false),
});
const parseBytes = express.raw({ type: () => true, limit: MAX_IMPORT_BYTES });

interface TransferParts {
  transfer: Transfer;
  games: readonly GameInfo[];
  readFile: PlayerFileReader;
  log: Logger;
}

export function adminRoutes(parts: FeatureParts): Router {
  const { context, settings, rooms, passwords, uploads, log } = parts;
  const admin = new Administration(context, passwords);
  const files = { transfer: new Transfer(context), games: context.games, readFile: playerFileReader(uploads), log };
  const router = Router();

  // In front of everything under /admin, so that no route can forget it and no stranger's body is read.
  router.use('/admin', async (req, res, next) => {
    const who = await authenticate(context.ledger, bearer(req));
    if (!who.ok) return reply(res, who);
    const me = meOf(who.id, who.player);
    if (me.admin) {
      res.locals.audit = log.child({ admin: me.account, adminId: me.id, address: addressOf(req) });
      return next();
    }
    reply(res, me.account ? refusals.notAdmin : refusals.noAccount);
  });

  const action = <Input extends object>(name: string, schema: ZodType<Input>, act: (input: Input) => Promise<Answer>) =>
    route(schema, async (input, _req, res) => audit(res, name, input, await act(input)));

  // The link itself is not logged, since it may open something.
  const onLink = (name: string, takeDown: boolean) =>
    route(z.object({ link: text }), async ({ link }, _req, res) => {
      const answer = await followLink(parts, link, takeDown);
      const { kind, title, owner } = answer.ok ? answer.linked : ({} as Partial<Linked>);
      return audit(res, name, { kind, title, owner: owner?.id }, answer);
    });

  async function status(): Promise<Answer<ServerStatus>> {
    const { last = null, failure = null } = (await context.ledger.get('backups', ONLY)) ?? {};
    const { deliveries = 0 } = await context.ledger.store.counters();
    return { ok: true, backups: settings.backupDir ? { last, failure } : null, undelivered: deliveries };
  }

  async function closeRoom(typed: string): Promise<Answer> {
    const code = readCode(typed);
    return code && (await rooms.close(code)) ? OK : refusals.roomUnknownAdmin;
  }

  return router
    .get(
      '/admin/players',
      action('search', search, ({ q, after }) => admin.search(q, after)),
    )
    .post(
      '/admin/players',
      action('add', z.object({ name: text }), ({ name }) => admin.add(name)),
    )
    .patch(
      '/admin/players/:id',
      action('rename', player.extend({ name: text }), ({ id, name }) => admin.rename(id, name)),
    )
    .delete(
      '/admin/players/:id',
      action('remove', player, ({ id }) => admin.remove(id)),
    )
    .put(
      '/admin/players/:id/games/:game',
      action('correct', correction, (it) => admin.correct(it.id, it.game, it)),
    )
    .post(
      '/admin/players/:id/link',
      action('link', player, ({ id }) => admin.issueLink(id)),
    )
    .put(
      '/admin/players/:id/suspension',
      action('suspend', player.extend({ name: text.optional() }), ({ id, name }) => admin.suspend(id, true, name)),
    )
    .delete(
      '/admin/players/:id/suspension',
      action('reinstate', player, ({ id }) => admin.suspend(id, false)),
    )
    .get(
      '/admin/names',
      action('search names', z.object({ q: text.refine((q) => q.trim(), 'empty') }), ({ q }) => findPeople(parts, q)),
    )
    .post('/admin/look-up', onLink('look up', false))
    .post('/admin/take-down', onLink('take down', true))
    .post(
      '/admin/invitations',
      action('invite', z.object({}), async () => ({ ok: true, ...(await invite(context)) })),
    )
    .get('/admin/status', route(z.object({}), status))
    .get(
      '/admin/rooms',
      action('list rooms', z.object({}), async () => ({ ok: true, rooms: await rooms.list() })),
    )
    .delete(
      '/admin/rooms/:code',
      action('close room', z.object({ code: text }), ({ code }) => closeRoom(code)),
    )
    .post('/admin/import', (req, res) => importFile(files, req, res))
    .get('/admin/export', (req, res) => exportFile(files, req, res));
}

/** Logs what was asked and whether it was done, but not the answer, which may hold a link's secret. */
function audit(res: Response, action: string, input: object, answer: Answer): Answer {
  const log: Logger = res.locals.audit;
  log.info({ action, input, outcome: answer.ok ? 'done' : answer.code }, 'Administrator’s action');
  return answer;
}

async function importFile({ transfer, games, readFile }: TransferParts, req: Request, res: Response): Promise<void> {
  const fail = (refusal: Answer) => reply(res, audit(res, 'import', {}, refusal));
  const options = readTransferOptions(req, games);
  if (!options.ok) return fail(options);
  const body = await readBody(parseBytes, req, res);
  const file = body.ok ? await readFile(req.body ?? new Uint8Array()) : body;
  if (!file.ok) return fail(file);

  const { game, preview } = options.input;
  const streaming = req.accepts('json', PROGRESS_TYPE) === PROGRESS_TYPE;
  if (streaming) res.type(PROGRESS_TYPE).set('X-Accel-Buffering', 'no');
  const onProgress = (progress: ImportProgress) => streaming && res.write(`${JSON.stringify(progress)}\n`);
  // Logged first, since an import that is cut short has still changed records.
  audit(res, preview ? 'preview import' : 'import', { game, players: file.rows.length }, OK);
  const answer: Answer = {
    ok: true,
    ...(await transfer[preview ? 'preview' : 'import'](file.rows, { game, onProgress })),
  };
  if (streaming) res.end(`${JSON.stringify(answer)}\n`);
  else reply(res, answer);
}

async function exportFile({ transfer, games, log }: TransferParts, req: Request, res: Response): Promise<void> {
  const options = readTransferOptions(req, games);
  audit(res, 'export', options.ok ? { game: options.input.game, format: options.input.format } : {}, options);
  if (!options.ok) return reply(res, options);
  const csv = options.input.format === 'csv';
  const separator = csv ? pickSeparator(req) : undefined;
  res.attachment(csv ? 'players.csv' : 'players.txt');
  // A failure breaks the connection, so that half a file is not taken for a whole one.
  await pipeline(exportText(transfer, { game: options.input.game, separator }), res).catch((err) =>
    log.warn({ err }, 'An export was cut short'),
  );
}

function readTransferOptions(
  req: Request,
  games: readonly GameInfo[],
): Answer<{ input: z.infer<typeof transferOptions> }> {
  const read = readInput(transferOptions, req.query);
  return read.ok && read.input.game !== undefined ? (unknownGame(read.input.game, games) ?? read) : read;
}
