// Groups and study. docs/http.md describes the routes.

import { setImmediate as breathe } from 'node:timers/promises';
import { type Answer, OK } from '@parlor/shared/answer';
import { type GroupPage, type GroupSummary, MAX_GROUP_NAME_LENGTH } from '@parlor/shared/group';
import { visibleText } from '@parlor/shared/name';
import * as refusals from '@parlor/shared/refusals/groups';
import { bytesOfEntries } from '@parlor/shared/word-list';
import express, { type Request, type RequestHandler, Router } from 'express';
import { type ZodType, z } from 'zod';
import { callers } from '../accounts/callers.ts';
import { deleteDocument } from '../documents/deletion.ts';
import type { FeatureParts } from '../feature.ts';
import { id, readBody, readInput, route, text } from '../http/json-route.ts';
import { fewAtATimePerAddress } from '../http/pacing.ts';
import { pickSeparator } from '../http/page-language.ts';
import { addressOf, bearer, reply } from '../http/reply.ts';
import { slowDown } from '../limits.ts';
import { groupIdsOf, isMember, isOwner, ownedGroup, touch } from './access.ts';
import { bringWeek, circleTable } from './circle.ts';
import { deckOf } from './decks.ts';
import { addMembers, becomeOwner, changeGroup, createGroup, inviteOwner, joinCircle } from './groups.ts';
import { eraseResult, mergePupils, removeMember, renameMember } from './members.ts';
import { resetCode, signInPupil, signOutPupil } from './pupils.ts';
import { resultKey } from './results.ts';
import { circleIn, keepGroup, openCircleRoom, openLesson, roomInUse, updateLessons } from './rooms.ts';
import type { Roster } from './roster-upload.ts';
import { answerStudy, beginStudy } from './study.ts';
import { byName, openHomework, termCsv, termOf } from './term.ts';

const MAX_ANSWER_LENGTH = 200;
const readFile = express.raw({ type: () => true, limit: '1mb' });

const groupName = z.string().transform(visibleText).pipe(z.string().min(1).max(MAX_GROUP_NAME_LENGTH));
const names = z.array(text);
const ofGroup = z.object({ id });
const ofMember = z.object({ id, member: id });
const creation = z.strictObject({
  kind: z.enum(['class', 'circle']),
  name: groupName,
  members: names.default([]),
  yourName: text.optional(),
});
const reversed = z.boolean().default(false);
const early = z.boolean().default(false);
const studySource = z.union(
  [
    z.object({ groupId: id, early }),
    z.object({ listId: id, reversed, early }),
    z.object({ share: id, reversed, early }),
  ],
  'send a “groupId”, a “listId” or a “share”',
);
const termQuery = z.object({ id, format: z.enum(['json', 'csv']).optional() });

export function groupRoutes(parts: FeatureParts): Router {
  const { context, limits, uploads, random } = parts;
  const { ledger } = context;
  const { asCaller, readerOf } = callers(context);
  const readRoster = uploads.reader<{ bytes: Uint8Array }, Roster>('roster', { waiting: 16, heapMb: 256 });
  const inTurn = fewAtATimePerAddress();

  function forCaller<Input>(
    schema: ZodType<Input>,
    handle: (input: Input, me: string, req: Request) => Promise<Answer>,
  ): RequestHandler {
    return route(schema, (input, req) => asCaller(req, (me) => handle(input, me, req)));
  }

  /** A group costs an address as much as a room. */
  function charge(req: Request) {
    const wait = limits.rooms.take(addressOf(req));
    return wait > 0 ? slowDown('rooms', wait) : null;
  }

  async function inLessonsToo(id: string, change: Promise<Answer>): Promise<Answer> {
    const answer = await change;
    if (answer.ok) await updateLessons(parts, id);
    return answer;
  }

  async function mine(me: string): Promise<Answer<{ groups: GroupSummary[] }>> {
    const groups: GroupSummary[] = [];
    for (const group of byName(await ledger.getAll('group', await groupIdsOf(ledger, me)))) {
      const { id, kind, name, members } = group;
      const homework = await openHomework(context, group, me);
      groups.push({ id, kind, name, owned: isOwner(group, me), size: members.length, homework });
      await breathe();
    }
    return { ok: true, groups };
  }

  async function page(id: string, reader: string | null): Promise<Answer<GroupPage>> {
    const group = await ledger.get('group', id);
    if (!group) return refusals.unknownGroup;
    const { kind, name, members, owners } = group;
    const outside = { group: { id, kind, name }, you: null, members: [], owners: [], homework: [], room: null };
    const person = [...members, ...owners].find((each) => each.id === reader);
    if (!person) return { ok: true, ...outside };
    await touch(context, group);
    const owns = isOwner(group, person.id);
    return {
      ok: true,
      ...outside,
      ...((owns || kind === 'circle') && { members: byName(members), owners }),
      you: { ...person, owns },
      homework: await openHomework(context, group, person.id),
      room: await roomInUse(parts, group),
    };
  }

  async function cards(id: string, me: string): Promise<Answer> {
    const found = await ownedGroup(ledger, id, me, 'class');
    if (!found.ok) return found;
    const pupils = await ledger.getAll(
      'pupil',
      found.group.members.map((member) => member.id),
    );
    return { ok: true, ...{ cards: byName(pupils).map(({ id, name, code }) => ({ id, name, code })) } };
  }

  return Router()
    .get(
      '/groups',
      forCaller(z.object({}), (_, me) => mine(me)),
    )
    .post(
      '/groups',
      forCaller(creation, async ({ yourName, ...input }, me, req) => {
        const made = charge(req) ?? (await createGroup(context, { id: me, name: yourName }, input));
        if (made.ok && input.kind === 'circle') await bringWeek(context, made.id, me);
        return made;
      }),
    )
    .post('/rosters', inTurn, async (req, res) => {
      const answer = await asCaller(req, async () => {
        const wait = limits.listBytes.wait(addressOf(req));
        const body = wait > 0 ? slowDown('lists', wait) : await readBody(readFile, req, res);
        if (!body.ok) return body;
        const bytes: Uint8Array = req.body ?? new Uint8Array();
        limits.listBytes.charge(addressOf(req), bytes.length);
        return readRoster({ bytes });
      });
      reply(res, answer);
    })
    .get(
      '/groups/:id',
      route(ofGroup, async ({ id }, req) => page(id, await readerOf(req))),
    )
    .patch(
      '/groups/:id',
      forCaller(z.object({ id, name: groupName }), ({ id, name }, me) =>
        changeGroup(context, id, me, (group) => {
          group.name = name;
          return OK;
        }),
      ),
    )
    .delete(
      '/groups/:id',
      forCaller(ofGroup, async ({ id }, me) => {
        const found = await ownedGroup(ledger, id, me);
        if (found.ok) await deleteDocument(context, 'group', id);
        return found.ok ? OK : found;
      }),
    )
    .post(
      '/groups/:id/members',
      forCaller(z.object({ id, names }), ({ id, names }, me) =>
        changeGroup(context, id, me, (group, transaction) => addMembers(context, transaction, group, names)),
      ),
    )
    .patch(
      '/groups/:id/members/:member',
      forCaller(ofMember.extend({ name: text }), ({ id, member, name }, by) =>
        renameMember(context, id, { by, id: member, typed: name }),
      ),
    )
    .delete(
      '/groups/:id/members/:member',
      forCaller(ofMember, ({ id, member }, me) => inLessonsToo(id, removeMember(context, id, me, member))),
    )
    .post(
      '/groups/:id/members/:member/merge',
      forCaller(ofMember.extend({ into: id }), ({ id, member, into }, by) =>
        mergePupils(parts, id, { by, id: member, into }),
      ),
    )
    .post(
      '/groups/:id/members/:member/code',
      forCaller(ofMember, ({ id, member }, me) =>
        changeGroup(context, id, me, (_group, transaction) => resetCode(transaction, id, member)),
      ),
    )
    .get(
      '/groups/:id/members/:member/report',
      inTurn,
      forCaller(ofMember, async ({ id, member }, me) => {
        const group = await ledger.get('group', id);
        if (!group) return refusals.unknownGroup;
        if (!isOwner(group, me) && me !== member) return refusals.notOwnerGroup;
        const pupils = group.members.filter((each) => each.id === member && group.kind === 'class');
        return pupils.length > 0 ? { ok: true, ...(await termOf(context, group, pupils)) } : refusals.unknownMember;
      }),
    )
    .get(
      '/groups/:id/cards',
      forCaller(ofGroup, ({ id }, me) => cards(id, me)),
    )
    .post(
      '/groups/:id/sign-in',
      route(z.object({ id, name: text, code: text }), ({ id, ...typed }, req) =>
        signInPupil(context, id, { ...typed, address: addressOf(req), browser: bearer(req) }),
      ),
    )
    .post(
      '/groups/:id/sign-out',
      route(ofGroup, (_, req) => signOutPupil(context, bearer(req))),
    )
    .post(
      '/groups/:id/join',
      forCaller(z.object({ id, name: text.optional() }), async ({ id, name }, me) => {
        const joined = await joinCircle(context, id, { id: me, name });
        if (joined.ok) await bringWeek(context, id, me);
        return joined;
      }),
    )
    .post(
      '/groups/:id/invitation',
      forCaller(ofGroup, ({ id }, me) => inviteOwner(context, id, me)),
    )
    .post(
      '/groups/:id/owners',
      forCaller(z.object({ id, secret: text, name: text.optional() }), ({ id, secret, name }, me) =>
        inLessonsToo(id, becomeOwner(context, id, { id: me, name }, secret)),
      ),
    )
    .get('/groups/:id/report', inTurn, async (req, res) => {
      const read = readInput(termQuery, { ...req.query, ...req.params });
      if (!read.ok) return reply(res, read);
      const found = await asCaller(req, (me) => ownedGroup(ledger, read.input.id, me, 'class'));
      if (!found.ok) return reply(res, found);
      await touch(context, found.group);
      const term = await termOf(context, found.group);
      if (read.input.format === 'csv') res.attachment('term.csv').send(termCsv(term, pickSeparator(req)));
      else reply(res, { ok: true, ...term });
    })
    .get(
      '/groups/:id/table',
      inTurn,
      forCaller(ofGroup, async ({ id }, me) => {
        const group = await ledger.get('group', id);
        if (!group) return refusals.unknownGroup;
        if (group.kind !== 'circle') return refusals.wrongGroup({ kind: 'circle' });
        return isMember(group, me) ? { ok: true, ...(await circleTable(context, group)) } : refusals.notInGroup;
      }),
    )
    .delete(
      '/groups/:id/results/:result',
      forCaller(z.object({ id, result: id }), async ({ id, result }, me) => {
        const found = await ownedGroup(ledger, id, me);
        const stored = found.ok && (await ledger.get('groupResult', resultKey(id, result)));
        if (stored) await eraseResult(context, stored);
        return found.ok ? OK : found;
      }),
    )
    .post(
      '/groups/:id/room',
      forCaller(z.object({ id, listId: id.optional(), reversed }), async ({ id, ...list }, me, req) => {
        const isCircle = (await ledger.get('group', id))?.kind === 'circle';
        return charge(req) ?? (isCircle ? openCircleRoom(parts, id, me) : openLesson(parts, id, me, list));
      }),
    )
    .get(
      '/rooms/:code/circle',
      forCaller(z.object({ code: text }), ({ code }, me) => circleIn(parts, code, me)),
    )
    .post(
      '/rooms/:code/circle',
      forCaller(
        z.object({ code: text, name: groupName }),
        async ({ code, name }, me, req) => charge(req) ?? keepGroup(parts, code, me, name),
      ),
    )
    .post(
      '/rooms/:code/circle/join',
      forCaller(z.object({ code: text }), ({ code }, me) => keepGroup(parts, code, me)),
    )
    .post(
      '/study',
      inTurn,
      forCaller(studySource, async (source, me, req) => {
        const wait = limits.listBytes.wait(addressOf(req));
        const deck = wait > 0 ? slowDown('lists', wait) : await deckOf(context, me, source);
        if (deck.ok && !deck.group) limits.listBytes.charge(addressOf(req), bytesOfEntries(deck.words));
        await breathe();
        return deck.ok ? beginStudy(context, me, deck, { early: source.early, random }) : deck;
      }),
    )
    .post(
      '/study/:deck',
      forCaller(z.object({ deck: id, number: z.int(), answer: z.string().max(MAX_ANSWER_LENGTH) }), (input, me) =>
        answerStudy(context, me, input),
      ),
    );
}
