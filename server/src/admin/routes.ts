import { pipeline } from 'node:stream/promises';
import { type Answer, OK } from '@parlor/shared/answer';
import { readCode } from '@parlor/shared/code';
import type { GameInfo } from '@parlor/shared/game';
import { type ImportProgress, MAX_IMPORT_BYTES } from '@parlor/shared/records';
import * as refusals from '@parlor/shared/refusals/server';
import express, { type Request, type Response, Router } from 'express';
import { type ZodType, z } from 'zod';
import { authenticate, meOf } from '../accounts/sessions.ts';
import type { FeatureParts } from '../feature.ts';
import { id, readBody, readInput, route, text } from '../http/json-route.ts';
import { pickSeparator } from '../http/page-language.ts';
import { addressOf, bearer, reply } from '../http/reply.ts';
import type { Logger } from '../log.ts';
import { Administration, unknownGame } from './administration.ts';
import { exportText } from './export-text.ts';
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

export function adminRoutes({ context, rooms, passwords, uploads, log }: FeatureParts): Router {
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
