// Bots and nameless guests are named by the server, in English. The page shows those names in its own language.

import { LANGUAGE } from '@parlor/shared/messages/languages';
import * as t from '@parlor/shared/messages/names';
import { names as teamNames } from '@parlor/shared/messages/teams';
import { FORMER_NAME, GUEST_NAME, REMOVED_NAME, UNNAMED } from '@parlor/shared/name';
import type { Person, RoomView } from '@parlor/shared/room';
import { teamPerson } from '@parlor/shared/teams';

interface Named {
  name: string;
  bot?: string | null;
  team?: number;
  isTeam?: true;
  hidden?: true;
}

export function shownName({ name, bot, team, isTeam, hidden }: Named): string {
  if (isTeam && team !== undefined) return Object.values(teamNames)[team] ?? name;
  if (name === REMOVED_NAME) return t.removed;
  if (name === UNNAMED && hidden) return t.unnamed;
  if (name.startsWith(FORMER_NAME)) return name.replace(FORMER_NAME, t.former);
  const given: Record<string, string> = bot ? t.bots : { [GUEST_NAME]: t.guest };
  // A number tells namesakes apart.
  return name.replace(/^\w+(?=( \d+)?$)/, (word) => (Object.hasOwn(given, word) && given[word]) || word);
}

export function shownTeam(team: number): Person {
  const person = teamPerson(team);
  return { ...person, name: shownName(person) };
}

const renamed = new WeakMap<object, object>();

/** What has not changed keeps its identity, as it does in the client's state. */
function cached<T extends object>(value: T, rename: (value: T) => T): T {
  if (!renamed.has(value)) renamed.set(value, rename(value));
  return renamed.get(value) as T;
}

export function withShownNames<T extends Named>(people: T[]): T[] {
  return cached(people, () => people.map((person) => cached(person, () => ({ ...person, name: shownName(person) }))));
}

export function roomWithShownNames(room: RoomView): RoomView {
  if (LANGUAGE === 'en') return room;
  return cached(room, ({ members, match, night }) => ({
    ...room,
    members: withShownNames(members),
    match: match && cached(match, () => ({ ...match, seats: withShownNames(match.seats) })),
    night: night && cached(night, () => ({ ...night, standings: withShownNames(night.standings) })),
  }));
}
