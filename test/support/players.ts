// Players' records on a real store, fed with made-up reports.

import { randomUUID } from 'node:crypto';
import * as accounts from '@parlor/server/accounts/documents';
import { Passwords } from '@parlor/server/accounts/passwords';
import { holderOf } from '@parlor/server/accounts/tokens';
import * as challenges from '@parlor/server/challenges/documents';
import * as indexes from '@parlor/server/documents/indexes';
import { derivedFrom } from '@parlor/server/documents/ledger';
import { STORED } from '@parlor/server/features';
import * as groups from '@parlor/server/groups/documents';
import * as lists from '@parlor/server/lists/documents';
import * as records from '@parlor/server/records/documents';
import type { PlayerStore } from '@parlor/server/store/players';
import type { Outcome } from '@parlor/shared/game';
import type { MatchReport, SeatReport } from '@parlor/shared/report';
import { expect } from 'vitest';
import { FakeClock } from './clock.ts';
import { GAME_INFOS } from './games.ts';
import { createPlayers, type PlayersOptions } from './services.ts';
import { must } from './table.ts';

export const DAY = 86_400_000;
export const PASSWORD = 'correct horse';

export function playersOn(store: PlayersOptions['store'], isRude?: PlayersOptions['isRude']) {
  const settings = { matchDays: 90, guestDays: 180 };
  const players = createPlayers({
    games: GAME_INFOS,
    store,
    settings,
    isRude,
    passwords: new Passwords(4),
  });
  return {
    ...players,
    tidy: () => players.tidy({ forget: async () => [] }),
    profile: async ({ id }: { id: string }) => must(await players.records.profile(id)).profile,
    claim: async (who: Guest) => must(await players.accounts.claim(who, { name: who.name, password: PASSWORD })),
    exported: async (game?: string) => {
      const lines = [];
      for await (const batch of players.transfer.export(game)) lines.push(...batch);
      return lines.map(({ name, rounds, won, lost }) => `${name} ${rounds} ${won} ${lost}`);
    },
  };
}

/** An empty store of the backend's kind, on a fake clock. */
export async function freshPlayers(backend: { open(options: object): Promise<any> }) {
  const clock = new FakeClock();
  const store = await backend.open({ clock });
  const players = playersOn(store);
  async function play(seats: Seats, more: Partial<MatchReport> = {}) {
    const report = matchReport(seats, { startedAt: clock.now(), finishedAt: clock.now(), ...more });
    await players.record(report);
    return report;
  }
  return { clock, store, players, play };
}

export type Guest = ReturnType<typeof guest>;

export function guest(name: string, token: string = randomUUID()) {
  return { name, token, id: holderOf(token).id, address: '192.0.2.1' };
}

const OUTCOMES: Record<string, Outcome> = { w: 'won', l: 'lost', d: 'drawn' };

/** Best first. Rounds are written like 'wwl'. */
type Seats = [who: { id: string; name: string }, rounds: string, more?: Partial<SeatReport>][];

export function matchReport(seats: Seats, more: Partial<MatchReport> = {}): MatchReport {
  const now = new FakeClock().now();
  return {
    kind: 'match',
    matchId: randomUUID(),
    game: 'boggle',
    settings: {},
    startedAt: now,
    finishedAt: now,
    rounds: seats[0]![1].length,
    rated: seats.length > 1,
    awards: [],
    seats: seats.map(([{ id, name }, rounds, more], index) => {
      const count = (letter: string) => rounds.split(letter).length - 1;
      const tally = { rounds: rounds.length, won: count('w'), lost: count('l'), drawn: count('d') };
      const outcomes = [...rounds].map((letter) => OUTCOMES[letter]!);
      const person = { id, name, look: index, bot: null, registered: false, left: false, handicap: {} };
      const chosen = { name, look: null };
      return { ...person, chosen, points: tally.won, tally, rank: index + 1, outcomes, bests: {}, ...more };
    }),
    ...more,
  };
}

// Those are notes for the nodes that are running, not something that is kept.
const KINDS = Object.keys(STORED).filter((kind) => !['identityChanges', 'retention', 'backups'].includes(kind));
export const INDEXES = [
  ...Object.values(STORED).flatMap(({ retiredIndexes = [] }) => retiredIndexes),
  ...[indexes, accounts, records, lists, challenges, groups]
    .flatMap(Object.values)
    .filter((name) => typeof name === 'string'),
  ...KINDS.map((kind) => `age:${kind}`),
  ...['overall', ...GAME_INFOS.map(({ id }) => id)].flatMap((game) => [`board:${game}:won`, `board:${game}:rating`]),
];

/** All that the store holds, but for blobs. */
export async function contentsOf(store: PlayerStore) {
  const documents: Record<string, string> = {};
  for (const kind of KINDS) {
    for await (const rows of store.scan(kind)) for (const [key, text] of rows) documents[`${kind}:${key}`] = text;
  }
  // Only says whether the index of names has been checked.
  delete documents['name: '];
  const entries = [];
  for (const index of INDEXES) {
    for (const entry of await store.range(index, { after: '', limit: 1e6 })) entries.push(`${index} ${entry}`);
  }
  const counters = Object.fromEntries(Object.entries(await store.counters()).filter(([, value]) => value !== 0));
  return { documents, entries: entries.sort(), counters };
}

/** Works out every index and total afresh from the documents, and compares. */
export async function expectConsistent(store: PlayerStore) {
  const { documents, entries, counters } = await contentsOf(store);
  const expected = { entries: [] as string[], counters: {} as Record<string, number> };
  for (const [place, text] of Object.entries(documents)) {
    const [, kind, key] = /^(\w+):(.*)$/.exec(place)!;
    const listing = derivedFrom(STORED, kind, key!, text);
    expected.entries.push(...listing.entries.map((entry) => entry.join(' ')));
    for (const [name, count] of Object.entries(listing.counts ?? {})) {
      if (count !== 0) expected.counters[name] = (expected.counters[name] ?? 0) + count;
    }
  }
  expect({ entries, counters }).toEqual({ ...expected, entries: expected.entries.sort() });
}

/** A node's view of the store that dies at its `step`th call, before or after the store has acted, and stays dead. */
export function dyingAt(store: PlayerStore, step: number, when: 'before' | 'after') {
  let calls = 0;
  const mortal =
    (call: (...args: any[]) => Promise<unknown>) =>
    async (...args: unknown[]) => {
      const mine = ++calls;
      if (mine > step || (mine === step && when === 'before')) throw new Error('died');
      const result = await call(...args);
      if (mine === step) throw new Error('died');
      return result;
    };
  const { read, range, commit, putBlob, swapBlob } = store;
  const calling = { read: mortal(read), range: mortal(range), commit: mortal(commit), putBlob: mortal(putBlob) };
  return { ...store, ...calling, swapBlob: mortal(swapBlob) } as PlayerStore;
}
