// Routes that take JSON or a query, and give an `Answer`.

import { type Answer, OK, refuse } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/server';
import express, { type Request, type RequestHandler, type Response } from 'express';
import { type ZodType, z } from 'zod';
import { reply } from './reply.ts';

/** Of a player or a match. */
export const id: ZodType<string> = z.string().regex(/^[\w-]{1,64}$/, 'not an id');
/** Loose: the rules for a name or a password are told by what uses it. */
export const text: ZodType<string> = z.string().max(1000);

const parseJson = express.json({ limit: '16kb' });

/** Answers with `handle`, given the path's parameters and the query or JSON body, once they fit the schema. */
export function route<Input>(
  schema: ZodType<Input>,
  handle: (input: Input, req: Request, res: Response) => Promise<Answer>,
): RequestHandler {
  return async (req, res) => {
    const body = await readBody(parseJson, req, res);
    const given = { ...req.query, ...req.params };
    const read = body.ok ? readInput(schema, req.method === 'GET' ? given : { ...req.body, ...req.params }) : body;
    reply(res, read.ok ? await handle(read.input, req, res) : read);
  };
}

export function readInput<Input>(schema: ZodType<Input>, given: object): Answer<{ input: Input }> {
  const read = schema.safeParse(given);
  if (read.success) return { ok: true, input: read.data };
  const problems = read.error.issues.map(({ path, message }) => `“${path.join('.')}”: ${message}.`);
  return refusals.badRequestFields({ problems: problems.join(' ') });
}

/** Runs one of express's body parsers, and turns its failure into a refusal. */
export async function readBody(parser: RequestHandler, req: Request, res: Response): Promise<Answer> {
  // A few bytes of Brotli can ask for a window of 16 MB, which is filled before any limit is checked.
  if (/^br$/i.test(req.get('content-encoding') ?? '')) return refuse('bad-request', 'Send the body plain or as gzip.');
  const error = await new Promise<unknown>((done) => parser(req, res, done));
  if (!(error instanceof Error)) return OK;
  if ('limit' in error) return refusals.tooLargeBytes({ max: Number(error.limit) });
  return refusals.badRequestBody;
}
