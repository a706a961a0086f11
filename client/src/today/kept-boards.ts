// All-day boards on this device, with the words that the server has yet to get. Everything is read afresh from storage,
// since another tab may have the same board open.

import { type Answer, OK } from '@parlor/shared/answer';
import { DEFAULT_LANGUAGE, isLanguage, type Language } from '@parlor/shared/language';
import { LANGUAGE } from '@parlor/shared/messages/languages';
import { type AllDayBoard, type AllDayProgress, MAX_WORDS_HANDED_IN, sealOf } from '@parlor/shared/today';
import { signal } from '@preact/signals';
import { GAME_INFOS } from '../page/game-infos.ts';
import { holderOf, request, savedName, token } from '../page/session.ts';
import { recall, remember } from '../page/storage.ts';

const MOST_KEPT = 6;
/** Their player may sign in at this device again. */
const MOST_WITH_UNSENT = 30;
const ANSWER_MS = 10_000;

export interface KeptBoard {
  /** Whose it is, on a shared device. */
  holder: string;
  board: AllDayBoard;
  progress: AllDayProgress;
  unsent: string[];
}

type Opened = Answer<{ board: AllDayBoard; progress: AllDayProgress }>;

const version = signal(0);
addEventListener('storage', () => version.value++);

/** Of the puzzles' words. */
export function wordLanguage(): Language {
  return [recall('puzzleLanguage'), LANGUAGE].find(isLanguage) ?? DEFAULT_LANGUAGE;
}

function everyones(): KeptBoard[] {
  return JSON.parse(recall('boards') ?? '[]');
}

function holder(): string {
  return sealOf('holder', holderOf(token()));
}

/** The latest day first. A component that calls it is drawn again when they change. */
export function keptBoards(): KeptBoard[] {
  const [me, _drawn] = [holder(), version.value];
  return everyones()
    .filter((each) => each.holder === me)
    .sort((a, b) => b.board.day.localeCompare(a.board.day));
}

function change(who: string, id: string, edit: (kept?: KeptBoard) => KeptBoard | undefined): void {
  const all = everyones();
  const before = all.find((each) => each.holder === who && each.board.id === id);
  const kept = [edit(before) ?? [], all.filter((each) => each !== before)].flat();
  remember(
    'boards',
    JSON.stringify(kept.filter(({ unsent }, at) => at < (unsent.length > 0 ? MOST_WITH_UNSENT : MOST_KEPT))),
  );
  version.value++;
}

/**
 * Answers can overtake each other, so one may lack a word that has been confirmed since it was asked for. A word that was
 * `known` before then has been deleted, or has gone with its guest to an account, and must not be handed in again.
 */
function withProgress(kept: KeptBoard, progress: AllDayProgress, known: KeptBoard[], sent: string[] = []): KeptBoard {
  const before = known.find(({ board }) => board.id === kept.board.id)?.progress.found ?? [];
  const had = [...progress.found, ...progress.shown];
  const missing = kept.progress.found.filter((word) => !had.includes(word) && !before.includes(word));
  const unsent = [...new Set([...missing, ...kept.unsent])].filter(
    (word) => !had.includes(word) && !sent.includes(word),
  );
  return { ...kept, progress, unsent };
}

export async function fetchBoard(path: string): Promise<Opened> {
  const [who, known] = [holder(), keptBoards()];
  const opened: Opened = await request(path, { timeoutMs: ANSWER_MS });
  if (!opened.ok || who !== holder()) return opened;
  const { board, progress } = opened;
  change(who, board.id, (kept) => withProgress(kept ?? { holder: who, board, progress, unsent: [] }, progress, known));
  return opened;
}

/** So that they are there when the network is not. */
export async function keepTodaysBoards(): Promise<void> {
  await handInAll();
  for (const { id, allDay } of GAME_INFOS)
    if (allDay) await fetchBoard(`daily/${id}/all-day?language=${wordLanguage()}`);
}

export function addWord(id: string, word: string): void {
  change(holder(), id, (kept) => kept && { ...kept, unsent: [...new Set([...kept.unsent, word])] });
}

/** The earliest day first, so that a streak is unbroken. False if their player has signed out meanwhile. */
export async function handInAll(): Promise<boolean> {
  const who = holder();
  for (const { board, unsent } of keptBoards().toReversed()) {
    if (unsent.length === 0) continue;
    const answer = await post(board.id, 'words', { words: unsent.slice(0, MAX_WORDS_HANDED_IN) });
    if (!answer.ok && answer.code === 'unknown-challenge') change(who, board.id, () => undefined);
    if (holder() !== who) return false;
  }
  return true;
}

export async function askHint(id: string, length?: number): Promise<Answer> {
  // Or it might be for a word that has just been found.
  return (await handInAll()) ? post(id, 'hint', { length }) : OK;
}

async function post(id: string, what: string, body: { words?: string[]; length?: number }): Promise<Answer> {
  const [who, known] = [holder(), keptBoards()];
  const answer = await request<{ progress: AllDayProgress }>(`all-day/${id}/${what}`, {
    body: { ...body, name: savedName() },
    timeoutMs: ANSWER_MS,
  });
  if (answer.ok) change(who, id, (kept) => kept && withProgress(kept, answer.progress, known, body.words));
  return answer;
}

/** With the unsent words, which the seals vouch for. */
export function findsOf({ board, progress, unsent }: KeptBoard): { common: string[]; bonus: string[] } {
  const found = [...progress.found, ...unsent];
  const common = found.filter((word) => board.common.includes(sealOf(board.id, word)));
  return { common, bonus: found.filter((word) => !common.includes(word)) };
}
