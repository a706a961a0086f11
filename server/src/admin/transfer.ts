// Players' figures in and out, a batch at a time, so that a million of them fit in memory and games go on meanwhile.

import { setImmediate as breathe } from 'node:timers/promises';
import type { Tally } from '@parlor/shared/game';
import { nameKey } from '@parlor/shared/name';
import {
  type ImportPreview,
  type ImportProgress,
  type ImportResult,
  importGame,
  MAX_IMPORT_NAMES,
} from '@parlor/shared/records';
import { newTally } from '@parlor/shared/tally';
import type { PlayerRecord } from '../accounts/documents.ts';
import { BY_NAME, isPlaceholder, sortKey } from '../accounts/documents.ts';
import { newPlayer, savePlayer } from '../accounts/name-owners.ts';
import { overallTally, sameTally, setTally, tallyOf } from '../accounts/stats.ts';
import { newId } from '../accounts/tokens.ts';
import type { LedgerContext } from '../documents/context.ts';
import { keyOf, startingWith } from '../documents/indexes.ts';
import type { Transaction } from '../documents/ledger.ts';
import { exportName, TAGGED } from './export-names.ts';

const BATCH = 250;
const NEW_EXAMPLES = 10;
/** A guest is exported without a tag only while they have no namesake, but may have gained a few since. */
const NAMESAKES = 10;

interface PlayerLine {
  name: string;
  rounds: number;
  won: number;
  lost: number;
  nameOnly?: true;
}

interface ImportOptions {
  game?: string;
  onProgress?(progress: ImportProgress): void;
}

/** What a line does: `player` is as it leaves them, unless it changes nothing. */
interface Effect {
  kind: 'added' | 'changed' | 'unchanged';
  name: string;
  player?: PlayerRecord;
  before: Tally | null;
  after: Tally;
}

export class Transfer {
  readonly #context: LedgerContext;

  constructor(context: LedgerContext) {
    this.#context = context;
  }

  /** Replaces figures only in a game that is named. It never adds to them, so it can be run again if cut short. */
  async import(lines: readonly PlayerLine[], { game, onProgress }: ImportOptions = {}): Promise<ImportResult> {
    return this.#inBatches(lines, onProgress, async (transaction, batch) => {
      const effects = await this.#effects(transaction, batch, game);
      for (const { player } of effects) if (player) await savePlayer(transaction, player);
      return effects;
    });
  }

  /** Changes nothing. */
  async preview(lines: readonly PlayerLine[], { game, onProgress }: ImportOptions = {}): Promise<ImportPreview> {
    const examples = { added: [] as ImportPreview['examples'], changed: [] as ImportPreview['examples'] };
    const room = { added: NEW_EXAMPLES, changed: MAX_IMPORT_NAMES };
    const result = await this.#inBatches(
      lines,
      onProgress,
      (transaction, batch) => this.#effects(transaction, batch, game),
      ({ kind, name, before, after }) => {
        if (kind !== 'unchanged' && examples[kind].length < room[kind]) examples[kind].push({ name, before, after });
      },
    );
    return { ...result, examples: [...examples.changed, ...examples.added] };
  }

  /** Everyone by name, with their overall figures or one game's. No two get the same name. */
  async *export(game?: string): AsyncIterable<(PlayerLine & Tally)[]> {
    const { ledger } = this.#context;
    let after = '';
    for (;;) {
      // One more than is used, to see whether the last name recurs.
      const entries = await ledger.store.range(BY_NAME, { after, limit: BATCH + 1 });
      const batch = entries.slice(0, BATCH);
      if (batch.length === 0) return;
      const names = [after, ...entries].map((entry) => entry.split('\t')[0]);
      const sharing = new Set(
        batch.filter((_, i) => names[i + 1] === names[i] || names[i + 1] === names[i + 2]).map(keyOf),
      );
      const players = await ledger.getAll('player', batch.map(keyOf));
      yield players.flatMap((player) => {
        const tally = game === undefined ? overallTally(player) : player.games[game];
        return tally && !isPlaceholder(player)
          ? [{ name: exportName(player, sharing.has(player.id)), ...tallyOf(tally) }]
          : [];
      });
      after = batch.at(-1) ?? after;
      await breathe();
    }
  }

  async #inBatches(
    lines: readonly PlayerLine[],
    onProgress: ImportOptions['onProgress'],
    decide: (transaction: Transaction, batch: PlayerLine[]) => Promise<Effect[]>,
    onEffect?: (effect: Effect) => void,
  ): Promise<ImportResult> {
    const result: ImportResult = { added: 0, changed: 0, unchanged: 0, leftAlone: [] };
    for (let start = 0; start < lines.length; start += BATCH) {
      const batch = lines.slice(start, start + BATCH);
      const effects = await this.#context.ledger.transact((transaction) => decide(transaction, batch));
      for (const effect of effects) {
        const count = ++result[effect.kind];
        if (effect.kind === 'unchanged' && count <= MAX_IMPORT_NAMES) result.leftAlone.push(effect.name);
        onEffect?.(effect);
      }
      onProgress?.({ done: start + batch.length, total: lines.length });
      await breathe();
    }
    return result;
  }

  async #effects(transaction: Transaction, lines: PlayerLine[], game: string | undefined): Promise<Effect[]> {
    const now = this.#context.clock.now();
    const target = game ?? importGame(this.#context.games);
    const keys = lines.map((line) => nameKey(line.name));
    await transaction.load('name', keys);
    const owners = await Promise.all(keys.map((key) => transaction.get('name', key)));
    const arrivals = lines.map((line, i) => ({ line, id: owners[i]?.id ?? newId(now) }));
    const ids = arrivals.map(({ id }) => id);
    await transaction.load('player', ids);

    return Promise.all(
      arrivals.map(async ({ line, id }): Promise<Effect> => {
        const after = tallyOf({ ...line, drawn: line.rounds - line.won - line.lost });
        const owner = await transaction.get('player', id);
        const before = owner && tallyOf(owner.games[target] ?? newTally());
        const effect = { name: owner?.name ?? line.name, before, after };
        const isLeftAlone = before
          ? game === undefined || line.nameOnly || sameTally(before, after)
          : await this.#isGuest(line.name, after, game);
        if (isLeftAlone) return { ...effect, kind: 'unchanged' };
        const player = owner ?? newPlayer(id, line.name, 'imported', now);
        setTally(player, target, after);
        return { ...effect, kind: owner ? 'changed' : 'added', player };
      }),
    );
  }

  /** Guests own no name, so with a named game a line is a guest's only if it has their tag or their very figures. */
  async #isGuest(exported: string, tally: Tally, game: string | undefined): Promise<boolean> {
    const { ledger } = this.#context;
    const find = async (prefix: string, limit: number) =>
      (await ledger.store.range(BY_NAME, startingWith(prefix, limit))).map(keyOf);
    const [, name, tag] = TAGGED.exec(exported) ?? [];
    if (name && tag) {
      // The tag may have cut the name short.
      const whole = await find(`${sortKey(name)}\t1\t${tag.slice(0, -1)}`, BATCH);
      const ids = whole.length > 0 ? whole : await find(sortKey(name), BATCH);
      if (ids.some((id) => id.startsWith(tag))) return true;
    }
    const ids = await find(`${sortKey(exported)}\t1\t`, NAMESAKES);
    const guests = ids.length > 0 ? await ledger.getAll('player', ids) : [];
    return guests.some(
      (guest) =>
        // The index ignores accents, but Zoe is not Zoë.
        nameKey(guest.name) === nameKey(exported) &&
        (game === undefined || sameTally(guest.games[game] ?? newTally(), tally)),
    );
  }
}
