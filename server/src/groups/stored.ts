import { OK } from '@parlor/shared/answer';
import { z } from 'zod';
import { DAY_MS } from '../documents/context.ts';
import type { Declarations, Tie } from '../documents/declaration.ts';
import { ascending, latestFirst } from '../documents/indexes.ts';
import type { IndexEntry } from '../store/players.ts';
import { groupIdsOf, isOwner } from './access.ts';
import { bringWeek } from './circle.ts';
import {
  DUE,
  GROUPS_OF,
  type Group,
  type GroupDocuments,
  LEARNT_IN,
  PUPILS_IN,
  RESULTS_OF,
  STUDIED_BY,
} from './documents.ts';
import { dropPupil, eraseGroup, replaceMember, setName } from './members.ts';
import { resultsOf } from './results.ts';
import { handOverStudy, learntIn } from './study.ts';

const IDLE_MS = 365 * DAY_MS;

const belongs: Tie = {
  index: GROUPS_OF,
  async erase(context, ids, player) {
    for (const id of ids) await replaceMember(context, id, player, null);
  },
  async handOver(context, ids, guest, account) {
    for (const id of ids) await replaceMember(context, id, guest, account);
    return OK;
  },
  async rename({ ledger }, ids, { player, to }) {
    // A teacher knows a pupil by the name that the teacher gave.
    if (await ledger.get('pupil', player)) return;
    for (const id of ids) await ledger.transact((transaction) => setName(transaction, id, player, to));
  },
  async *export({ ledger }, ids, player) {
    for (const group of await ledger.getAll('group', ids)) {
      const yourName = [...group.members, ...group.owners].find(({ id }) => id === player)?.name;
      const results = [];
      for await (const { kind, title, games, at, scores } of resultsOf(ledger, group.id)) {
        if (scores[player]) results.push({ kind, title, games, at, ...scores[player] });
      }
      yield { type: group.kind, id: group.id, name: group.name, yourName, owned: isOwner(group, player), results };
    }
  },
};

/** The dailies that a guest brings to an account count in its circles. */
const playsFor: Tie = {
  index: null,
  erase: async () => {},
  async *export() {},
  async handOver(context, _keys, _guest, account) {
    for (const { id, kind } of await context.ledger.getAll('group', await groupIdsOf(context.ledger, account))) {
      if (kind === 'circle') await bringWeek(context, id, account);
    }
    return OK;
  },
};

const signsIn: Tie = {
  index: null,
  erase: (context, _keys, pupil) => dropPupil(context, pupil),
  handOver: null,
  async *export({ ledger }, keys) {
    for (const { group, name } of await ledger.getAll('pupil', keys)) yield { type: 'pupil', class: group, name };
  },
};

const studies: Tie = {
  index: STUDIED_BY,
  erase: ({ ledger }, keys) => ledger.erase('study', keys),
  handOver: (context, keys, _guest, account) => handOverStudy(context, keys, account),
  async *export({ ledger }, keys) {
    for (const { title, usedAt, cards } of await ledger.getAll('study', keys))
      yield { type: 'study', title, usedAt, cards };
  },
};

// Ties are walked in this order. A pupil's own document goes last, since a class that is being deleted finds them by it.
export const STORED_GROUPS: Declarations<keyof GroupDocuments> = {
  study: {
    entries: (study, key) => [
      [STUDIED_BY, `${study.player}\t${key}`],
      ...(study.group
        ? [[LEARNT_IN, `${study.group}\t${study.player}\t${learntIn(study)}\t${key}`] as IndexEntry]
        : []),
    ],
    backup: { shape: { player: z.string(), deck: z.string(), cards: z.object({}) } },
    // A class's goes with its pupil.
    expiry: { since: ({ group, usedAt }) => (group ? null : usedAt), lasts: () => IDLE_MS },
    ties: [studies],
  },
  groupResult: {
    entries: ({ group, kind, at, closesAt }, key) => [
      latestFirst(RESULTS_OF, `${group}\t${kind}`, at, key),
      ...(closesAt ? [[DUE, `${group}\t${ascending(closesAt)}\t${key}`] as IndexEntry] : []),
    ],
    backup: { shape: { group: z.string(), at: z.number(), scores: z.object({}) } },
    expiry: null,
    ties: [],
  },
  groupMemory: { backup: { shape: { drawn: z.object({}) } }, expiry: null, ties: [] },
  group: {
    entries: groupEntries,
    backup: { shape: { id: z.string(), owners: z.array(z.object({})), members: z.array(z.object({})) } },
    expiry: {
      since: ({ activeAt }) => activeAt,
      lasts: () => IDLE_MS,
      // The next tidying erases the rest.
      async expire(transaction, id, { clock }) {
        await transaction.remove('group', id);
        await transaction.put('removal', id, { at: clock.now(), of: 'group', account: false, erased: false });
      },
    },
    ties: [belongs, playsFor],
    people: (group) => peopleIn(group).map(({ id, name }) => ({ id, name, at: `g/${group.id}` })),
    erase: eraseGroup,
  },
  pupil: {
    entries: ({ group }, key) => [[PUPILS_IN, `${group}\t${key}`]],
    backup: { shape: { group: z.string(), code: z.string() } },
    expiry: null,
    ties: [signsIn],
  },
};

function peopleIn(group: Group): Group['members'] {
  return [...group.owners, ...group.members.filter(({ id }) => !isOwner(group, id))];
}

function groupEntries(group: Group, key: string): IndexEntry[] {
  return peopleIn(group).map(({ id }) => [GROUPS_OF, `${id}\t${isOwner(group, id) ? 'owner' : 'member'}\t${key}`]);
}
