// Players' figures in and out, a batch at a time, so that a million of them fit in memory and games go on meanwhile.

import { setImmediate as breathe } from 'node:timers/promises';
import type { Tally } from '@parlor/shared/game';
import { nameKey } from '@parlor/shared/name';
import { IMPORT_GAME, type ImportPreview, type ImportProgress, type ImportResult } from '@parlor/shared/records';
import type { RecordsContext } from './context.ts';
import type { PlayerRecord } from './documents.ts';
import { exportName, formerNameHash, TAGGED } from './export-names.ts';
import { figuresOf, hadEarlier, overallTally, sameTally, setTally, tallyOf } from './figures.ts';
import { BY_FORMER_NAME, BY_NAME, keyOf, sortKey, startingWith } from './indexes.ts';
import type { Transaction } from './ledger.ts';
import { newPlayer, savePlayer } from './name-owners.ts';
import { newId } from './tokens.ts';

const BATCH = 250;
const EXAMPLES = 10;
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

/** What a line does: `player` is as it leaves them, or null if it changes nothing. */
interface Effect {
  kind: keyof ImportResult;
  player: PlayerRecord | null;
  before?: Tally;
}

/** Why a line changes nothing, if it does not. */
type Known = 'unchanged' | 'outdated' | null;

export class Transfer {
  readonly #context: RecordsContext;

  constructor(context: RecordsContext) {
    this.#context = context;
  }

  /** Lines set figures rather than add to them, so an import that was cut short can simply be run again. */
  async import(lines: readonly PlayerLine[], { game, onProgress }: ImportOptions = {}): Promise<ImportResult> {
    return this.#inBatches(lines, onProgress, async (transaction, batch) => {
      const effects = await this.#effects(transaction, batch, game);
      for (const { player } of effects) if (player) await savePlayer(transaction, player);
      return effects;
    });
  }

  /** Changes nothing. */
  async preview(lines: readonly PlayerLine[], { game, onProgress }: ImportOptions = {}): Promise<ImportPreview> {
    let examples: ImportPreview['examples'] = [];
    const result = await this.#inBatches(lines, onProgress, async (transaction, batch) => {
      const effects = await this.#effects(transaction, batch, game);
      for (const { player, before = null } of effects) {
        if (player) examples.push({ name: player.name, before, after: overallTally(player) });
      }
      examples = examples.sort((a, b) => Number(!a.before) - Number(!b.before)).slice(0, EXAMPLES);
      return effects;
    });
    return { ...result, examples };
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
        return tally ? [{ name: exportName(player, sharing.has(player.id)), ...tallyOf(tally) }] : [];
      });
      after = batch.at(-1) ?? after;
      await breathe();
    }
  }

  async #inBatches(
    lines: readonly PlayerLine[],
    onProgress: ImportOptions['onProgress'],
    decide: (transaction: Transaction, batch: PlayerLine[]) => Promise<Effect[]>,
  ): Promise<ImportResult> {
    const result: ImportResult = { added: 0, changed: 0, unchanged: 0 };
    for (let start = 0; start < lines.length; start += BATCH) {
      const batch = lines.slice(start, start + BATCH);
      const effects = await this.#context.ledger.transact((transaction) => decide(transaction, batch));
      for (const { kind } of effects) {
        result[kind] = (result[kind] ?? 0) + 1;
        if (kind === 'outdated') result.unchanged++;
      }
      onProgress?.({ done: start + batch.length, total: lines.length });
      await breathe();
    }
    return result;
  }

  async #effects(transaction: Transaction, lines: PlayerLine[], game: string | undefined): Promise<Effect[]> {
    const now = this.#context.clock.now();
    const keys = lines.map((line) => nameKey(line.name));
    await transaction.load('name', keys);
    const owners = await Promise.all(keys.map((key) => transaction.get('name', key)));
    const arrivals = lines.map((line, i) => ({ line, id: owners[i]?.id ?? newId(now) }));
    const ids = arrivals.map(({ id }) => id);
    await transaction.load('player', ids);

    return Promise.all(
      arrivals.map(async ({ line, id }): Promise<Effect> => {
        const tally = { ...line, drawn: line.rounds - line.won - line.lost };
        const owner = await transaction.get('player', id);
        if (owner && line.nameOnly) return { kind: 'unchanged', player: null };
        const known = owner ? ownerLine(owner, tally, game) : await this.#guestLine(tally, game);
        const kind = known ?? (await this.#renamedLine(tally, game, id));
        if (kind) return { kind, player: null };
        const before = owner ? overallTally(owner) : undefined;
        const player = owner ?? newPlayer(id, line.name, 'imported', now);
        setTally(player, game ?? IMPORT_GAME, tally);
        return { kind: owner ? 'changed' : 'added', player, before };
      }),
    );
  }

  /** An export wrote the line for someone who has since been renamed, if they had its name and its figures. */
  async #renamedLine(line: PlayerLine & Tally, game: string | undefined, ownerId: string): Promise<Known> {
    const { ledger } = this.#context;
    const entries = await ledger.store.range(BY_FORMER_NAME, startingWith(formerNameHash(line.name), NAMESAKES));
    const ids = entries.map(keyOf).filter((id) => id !== ownerId);
    if (ids.length === 0) return null;
    const renamed = await ledger.getAll('player', ids);
    if (TAGGED.test(line.name) || renamed.some((player) => alreadyHas(player, line, game))) return 'unchanged';
    return line.rounds > 0 && renamed.some((player) => hadEarlier(player, line, game)) ? 'outdated' : null;
  }

  /** An export wrote the line for a guest who is still here if it has their tag, or their name and figures of theirs. */
  async #guestLine(line: PlayerLine & Tally, game: string | undefined): Promise<Known> {
    const { ledger } = this.#context;
    const find = async (prefix: string, limit: number) =>
      (await ledger.store.range(BY_NAME, startingWith(prefix, limit))).map(keyOf);
    const [, name, tag] = TAGGED.exec(line.name) ?? [];
    if (name && tag) {
      // The tag may have cut the name short.
      const whole = await find(`${sortKey(name)}\t1\t${tag.slice(0, -1)}`, BATCH);
      const ids = whole.length > 0 ? whole : await find(sortKey(name), BATCH);
      return ids.some((id) => id.startsWith(tag)) ? 'unchanged' : null;
    }
    const ids = await find(`${sortKey(line.name)}\t1\t`, NAMESAKES);
    const guests = ids.length > 0 ? await ledger.getAll('player', ids) : [];
    if (guests.some((guest) => alreadyHas(guest, line, game))) return 'unchanged';
    // No guest is exported before their first round.
    return line.rounds > 0 && guests.some((guest) => hadEarlier(guest, line, game)) ? 'outdated' : null;
  }
}

/** Naming the game says that the line is meant, even if it takes the player back. */
function ownerLine(owner: PlayerRecord, tally: Tally, game: string | undefined): Known {
  if (alreadyHas(owner, tally, game)) return 'unchanged';
  return game === undefined && hadEarlier(owner, tally) ? 'outdated' : null;
}

// A plain export holds overall figures. Read back as one game's, they would count the other games twice.
function alreadyHas(player: PlayerRecord, tally: Tally, game: string | undefined): boolean {
  if (game === undefined && sameTally(overallTally(player), tally)) return true;
  return sameTally(figuresOf(player, game ?? IMPORT_GAME), tally);
}
