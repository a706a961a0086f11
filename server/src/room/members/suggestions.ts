// Suggestions are kept with their member, so they go when that member leaves or is removed.

import { type Answer, OK } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/writing';
import type { YouView } from '@parlor/shared/room';
import { MAX_SUGGESTION, MAX_SUGGESTIONS, type Suggestion } from '@parlor/shared/suggestion';
import { plainWords, readWriting } from '../../game/writing.ts';
import { policyOf } from '../kinds/policy.ts';
import type { Member, Room } from '../state.ts';
import { plain, type World } from '../world.ts';

export function suggest(room: Room, member: Member, { game, text: typed }: Suggestion, world: World): Answer {
  const takesThem = world.games.some(({ info, suggestions }) => info.id === game && suggestions);
  // They are shown without their author, which would be a way to say anything to strangers.
  if (!takesThem || policyOf(room).hasStrangers) return refusals.noSuggestions;
  const { filter, language } = room.options;
  const read = readWriting(typed, MAX_SUGGESTION, { filter, lexicon: world.lexicons.get(language) });
  if (!read.ok) return read;
  const { text } = read;
  if (plainWords(text) === '') return refusals.emptyText;
  const own = plain(member.suggestions) ?? [];
  if (own.some((each) => each.game === game && each.text === text)) return OK;
  if (own.length >= MAX_SUGGESTIONS) return refusals.tooManySuggestions({ max: MAX_SUGGESTIONS });
  member.suggestions = [...own, { game, text }];
  return OK;
}

/** The host can withdraw anyone's. */
export function withdrawSuggestion(room: Room, id: string, { game, text }: Suggestion): Answer {
  dropSuggestions(room, game, [text], id === room.hostId ? undefined : id);
  return OK;
}

export function dropSuggestions(room: Room, game: string, texts: readonly string[], by?: string): void {
  for (const [at, { id, suggestions = [] }] of plain(room.members).entries()) {
    const kept = suggestions.filter((each) => each.game !== game || !texts.includes(each.text));
    if (kept.length < suggestions.length && (by ?? id) === id) (room.members[at] as Member).suggestions = kept;
  }
}

export function suggestionsFor(room: Room, game: string): string[] {
  if (policyOf(room).hasStrangers) return [];
  const all = plain(room.members).flatMap(({ suggestions = [] }) => suggestions);
  return [...new Set(all.filter((each) => each.game === game).map(({ text }) => text))];
}

export function suggestionsView({ members, hostId }: Room, id: string): Pick<YouView, 'suggestions'> {
  const suggestions: YouView['suggestions'] = [];
  for (const member of members) {
    if (member.suggestions && (member.id === id || id === hostId))
      suggestions.push(...member.suggestions.map((each) => ({ ...each, by: member.id })));
  }
  return suggestions.length > 0 ? { suggestions } : {};
}
