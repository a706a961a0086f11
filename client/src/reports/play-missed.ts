import type { Answer } from '@parlor/shared/answer';
import type { ClassReport } from '@parlor/shared/class-report';
import { type ListEntry, type ListInPlay, MAX_CLUE_LENGTH, type SavedList } from '@parlor/shared/word-list';
import { openLesson, play, playClass, speak } from '../lists/my-lists.ts';
import { act } from '../member/act.ts';
import { stepAway } from '../member/step-away.ts';
import { navigate } from '../page/router.ts';
import { request, state } from '../page/session.ts';

/** The most rounds that the word games play. */
const MOST_ROUNDS = 20;

/** Whatever anyone failed to solve, the hardest first. Its synonyms come along, since they were right answers. */
export function missedEntries({ words }: ClassReport): ListEntry[] {
  return words
    .filter(({ solved, asked }) => solved < asked)
    .map(({ word, written = word, synonyms = [], clue, note }) => ({
      word: synonyms.reduce(withSynonym, written),
      clue,
      note,
    }));
}

/** A list would skip an entry that is too long. */
function withSynonym(side: string, synonym: string): string {
  const both = `${side} / ${synonym}`;
  return both.length > MAX_CLUE_LENGTH ? side : both;
}

/** Leads to a lobby that is set to play them as before: in the room where the class still is, or else in a new one. */
export async function playMissed(report: ClassReport): Promise<Answer> {
  const { classId } = report;
  // Another room would not count for the class's term.
  const code = classId && state.peek().room?.group !== 'class' ? null : idleRoom();
  if (!code) await stepAway();
  if (!code && classId) {
    return playAgain(report, async ({ entries }) => {
      const opened = await openLesson(classId, null);
      return opened.ok ? reuseRoom(state.peek().room?.code ?? '', entries) : opened;
    });
  }
  return playAgain(report, code ? ({ entries }) => reuseRoom(code, entries) : report.private ? playClass : play);
}

/** The same for one player's own report. Always in a new room, so that the list of the one they are in stays. */
export async function practiseMissed(report: ClassReport): Promise<Answer> {
  await stepAway();
  const opened = await playAgain(report, play);
  return opened.ok && report.private ? act({ type: 'setOptions', options: { private: true } }) : opened;
}

async function playAgain(report: ClassReport, open: typeof play): Promise<Answer> {
  const { game, settings, language } = report;
  const entries = missedEntries(report);
  const opened = await open({ entries, language, name: '', reversed: false, listId: null });
  if (!opened.ok || !('source' in settings)) return opened;
  await speak(language);
  const rounds = Math.min(entries.length, MOST_ROUNDS);
  return act({ type: 'choose', game, settings: { ...settings, source: 'list', rounds } });
}

/** The room that this tab is the host of, unless a match or a night is under way there. */
function idleRoom(): string | null {
  const { status, room, you } = state.peek();
  const isIdle = room && !room.night && (!room.match || room.match.phase === 'over');
  return status === 'live' && isIdle && room.hostId === you?.id ? room.code : null;
}

/** A room plays a copy of its list, which must learn what the list has. */
export async function refreshRoomList(listId: string): Promise<void> {
  const code = idleRoom();
  const held = code ? await request<ListInPlay>(`rooms/${code}/words`) : null;
  if (!held?.ok || held.listId !== listId) return;
  const saved = await request<{ list: SavedList }>(`lists/${listId}`);
  const body = saved.ok && { entries: saved.list.entries, reversed: held.reversed, listId };
  if (body) await request(`rooms/${code}/words`, { method: 'PUT', body });
}

async function reuseRoom(code: string, entries: ListEntry[]): Promise<Answer> {
  const saved = await request(`rooms/${code}/words`, { method: 'PUT', body: { entries } });
  if (!saved.ok) return saved;
  if (state.peek().room?.match) await act({ type: 'lobby' });
  navigate(`r/${code}`);
  return saved;
}
