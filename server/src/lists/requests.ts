// What the routes for word lists share: who is asking, their address's budget, and reading the list that they sent.

import type { Answer } from '@parlor/shared/answer';
import * as fileRefusals from '@parlor/shared/refusals/list-files';
import {
  bytesOfEntries,
  inPlainWords,
  type ListEntry,
  MAX_LIST_BYTES,
  MAX_SEPARATOR_LENGTH,
  type PlainList,
} from '@parlor/shared/word-list';
import express, { type Request, type RequestHandler, type Response } from 'express';
import { type ZodType, z } from 'zod';
import { authenticate } from '../accounts/sessions.ts';
import type { FeatureParts } from '../feature.ts';
import { readBody, readInput } from '../http/json-route.ts';
import { fewAtATimePerAddress } from '../http/pacing.ts';
import { addressOf, bearer, reply } from '../http/reply.ts';
import { slowDown } from '../limits.ts';
import type { ListUpload, UploadedList } from './upload.ts';

/** What any request for a list counts as, beside the bytes that it moves. */
const REQUEST_BYTES = 32 * 1024;
// JSON's quotes and keys make the largest list larger than its file.
const readJson = express.raw({ type: () => true, limit: 2 * MAX_LIST_BYTES });
const readFile = express.raw({ type: () => true, limit: MAX_LIST_BYTES });

/** A truth value in JSON or in a query. */
export const flag: ZodType<boolean> = z.union([z.boolean(), z.stringbool()]);
const column = z.coerce.number().int().min(1);
const readOptions = z.object({
  word: column.optional(),
  clue: z.union([z.literal('none').transform(() => null), column]).optional(),
  note: z.union([z.literal('none').transform(() => null), column]).optional(),
  separator: z.string().max(MAX_SEPARATOR_LENGTH).optional(),
  rowSeparator: z.string().max(MAX_SEPARATOR_LENGTH).optional(),
  sheet: z.string().max(100).optional(),
  justWords: flag.optional(),
  header: flag.optional(),
  encoding: z.string().max(30).optional(),
});

export interface ListCall {
  playerId: string;
  address: string;
  /** The path's `:key`: a room's code, a list's id or a link's secret. */
  key: string;
  res: Response;
  /** Counts a list that was fetched from the store. */
  charge(entries: readonly ListEntry[]): void;
  /** The list in the body, and whatever else the body or the query says. */
  read<Input>(schema: ZodType<Input>, addTo?: ListEntry[]): Promise<Answer<{ list: UploadedList; input: Input }>>;
}

/** `serve` gives null if it has answered by itself. */
export type ListHandler = (serve: (call: ListCall) => Promise<Answer | null>) => RequestHandler[];

export function listHandler({ context, limits, uploads }: FeatureParts): ListHandler {
  const readUpload = uploads.reader<ListUpload, Answer<UploadedList>>('wordList', { waiting: 64, heapMb: 96 });

  function callOf(req: Request, res: Response, playerId: string): ListCall {
    const address = addressOf(req);
    return {
      playerId,
      address,
      key: String(req.params.key),
      res,
      charge: (entries) => limits.listBytes.charge(address, bytesOfEntries(entries)),
      async read(schema, addTo) {
        const options = readInput(readOptions, req.query);
        if (!options.ok) return options;
        const isJson = Boolean(req.is('json'));
        const body = await readBody(isJson ? readJson : readFile, req, res);
        limits.listBytes.charge(address, body.ok ? (req.body?.length ?? 0) : MAX_LIST_BYTES);
        if (!body.ok) return body.code === 'too-large' ? fileRefusals.tooLargeList : body;
        const bytes: Uint8Array = req.body ?? new Uint8Array();
        // A small workbook can be megabytes of work.
        if (bytes[0] === 0x50 && bytes[1] === 0x4b) limits.listBytes.charge(address, MAX_LIST_BYTES);
        const list = await readUpload({ bytes, isJson, options: options.input, addTo });
        if (!list.ok) return list;
        const read = readInput(schema, { ...req.query, ...list.fields });
        return read.ok ? { ...read, list } : read;
      },
    };
  }

  const inTurn = fewAtATimePerAddress();
  return (serve) => [
    inTurn,
    async (req, res) => {
      const player = await authenticate(context.ledger, bearer(req));
      if (!player.ok) return reply(res, player, player.code === 'unavailable' ? undefined : 401);
      const wait = limits.listBytes.take(addressOf(req), REQUEST_BYTES);
      if (wait > 0) return reply(res, slowDown('lists', wait));
      const answer = await serve(callOf(req, res, player.id));
      if (answer) reply(res, answer);
    },
  ];
}

/** What a program is told of the list that it sent. */
export function uploadAnswer(list: UploadedList): { ok: true; skippedCount: number } & PlainList {
  return { ok: true, ...inPlainWords(list), skippedCount: list.skippedCount };
}
