// The matches that a player has hosted, their reports, and a player's own part of one.

import type { ClassReport } from '@parlor/shared/class-report';
import { type Response, Router } from 'express';
import { z } from 'zod';
import { callers } from '../accounts/callers.ts';
import type { FeatureParts } from '../feature.ts';
import { id, readInput, route, text } from '../http/json-route.ts';
import { fewAtATimePerAddress } from '../http/pacing.ts';
import { pickSeparator } from '../http/page-language.ts';
import { reply } from '../http/reply.ts';
import { Records } from '../records/records.ts';
import { acceptedIn, rule, ruling } from './accepted.ts';
import { buildClassReport } from './build.ts';
import { classReportCsv } from './csv.ts';
import { HostedMatches } from './hosted-matches.ts';
import { markMatch } from './mark.ts';
import { ownReport } from './own.ts';

const reportQuery = z.object({
  id,
  format: z.enum(['json', 'csv']).optional(),
});

export function sendClassReport(res: Response, report: ClassReport, format?: 'json' | 'csv'): void {
  if (format === 'csv') res.attachment('report.csv').send(classReportCsv(report, pickSeparator(res.req)));
  else reply(res, { ok: true, ...{ report } });
}

export function reportRoutes({ context, games, isRude }: FeatureParts): Router {
  const records = new Records(context, isRude);
  const hosted = new HostedMatches(context);
  const { asCaller } = callers(context);

  return Router()
    .get(
      '/hosted-matches',
      route(z.object({ after: text.optional() }), ({ after }, req) => asCaller(req, (me) => hosted.list(me, after))),
    )
    .delete(
      '/matches/:id',
      route(z.object({ id }), ({ id }, req) => asCaller(req, (me) => hosted.remove(me, id))),
    )
    .get(
      '/matches/:id/own-report',
      fewAtATimePerAddress(),
      route(z.object({ id }), ({ id }, req) =>
        asCaller(req, async (me) => ownReport(id, me, records, games, await acceptedIn(context, id))),
      ),
    )
    .post(
      '/matches/:id/accepted',
      fewAtATimePerAddress(),
      route(ruling, ({ id, ...answer }, req) =>
        asCaller(req, async (owner) => {
          const found = await hosted.get(owner, id);
          if (!found.ok) return found;
          const { rounds } = await markMatch(found.match, records, games);
          return rule(context, { kind: 'match', id, owner, asked: rounds }, answer);
        }),
      ),
    )
    .get('/matches/:id/report', fewAtATimePerAddress(), async (req, res) => {
      const read = readInput(reportQuery, { ...req.query, ...req.params });
      if (!read.ok) return reply(res, read);
      const found = await asCaller(req, (me) => hosted.get(me, read.input.id));
      if (!found.ok) return reply(res, found);
      const accepted = await acceptedIn(context, found.match.id);
      const report = await buildClassReport({ ...found.match, accepted }, [
        await markMatch(found.match, records, games),
      ]);
      sendClassReport(res, { ...report, classId: found.classId }, read.input.format);
    });
}
