// Finding what a link leads to, and whom a name stands for. Callers check the right to do it, and log it.

import { setImmediate as breathe } from 'node:timers/promises';
import { type Answer, OK } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/site';
import type { Linked, NamedPerson } from '@parlor/shared/site';
import { sortKey } from '../accounts/documents.ts';
import { declared } from '../documents/declaration.ts';
import type { FeatureParts, FindLinked, LinkTarget } from '../feature.ts';

const MAX_PEOPLE = 50;
const MAX_PLACES = 3;

export const findRoom: FindLinked = async (code, { rooms }) => {
  const room = await rooms.find(code);
  return (
    room && {
      kind: 'room',
      title: room.code,
      ownerId: room.hostId,
      ownerName: room.host,
      takeDown: () => rooms.close(code),
    }
  );
};

/** By any address of this server's, with or without its scheme and the sentence around it, or a room's code alone. */
async function targetOf(parts: FeatureParts, link: string): Promise<LinkTarget | null> {
  const address = link.includes('/') ? link : `r/${link.trim()}`;
  for (const [, section = '', key = ''] of address.matchAll(/(?<![\w-])(\w+)[/=](?=([\w-]+))/g)) {
    const target = Object.hasOwn(parts.links, section) && (await parts.links[section]?.(key, parts));
    if (target) return target;
  }
  return null;
}

/** With `takeDown`, it says what was there. */
export async function followLink(
  parts: FeatureParts,
  link: string,
  takeDown = false,
): Promise<Answer<{ linked: Linked }>> {
  const target = await targetOf(parts, link);
  if (!target) return refusals.unknownLink;
  const { kind, title, ownerId: id, ownerName = null } = target;
  const player = id ? await parts.context.ledger.get('player', id) : null;
  const owner = id ? { id, name: player?.name ?? ownerName, suspended: player?.suspended ?? false } : null;
  if (takeDown && !target.takeDown) return refusals.cannotTakeDown;
  if (takeDown) await target.takeDown?.();
  return { ...OK, linked: { kind, title, owner, canTakeDown: target.takeDown !== null } };
}

/** Reads through the documents, since an index would be one more copy of every pupil's name. */
export async function findPeople(
  parts: FeatureParts,
  text: string,
): Promise<Answer<{ people: NamedPerson[]; more: boolean }>> {
  const { ledger } = parts.context;
  const wanted = ` ${sortKey(text)}`;
  const found = new Map<string, { id: string; name: string; links: Set<string> }>();
  let more = false;
  for (const [kind, { people }] of declared(ledger.stored)) {
    if (!people) continue;
    for await (const rows of ledger.store.scan(kind)) {
      for (const { id, name, at } of rows.flatMap(([, row]) => people(ledger.decode(kind, row)))) {
        if (!name || !` ${sortKey(name)}`.includes(wanted)) continue;
        const person = found.get(`${id} ${name}`) ?? { id, name, links: new Set() };
        if (person.links.size === 0 && found.size === MAX_PEOPLE) more = true;
        else if (person.links.size < MAX_PLACES) found.set(`${id} ${name}`, { ...person, links: person.links.add(at) });
      }
      await breathe();
    }
  }
  const people: NamedPerson[] = [];
  for (const { id, name, links } of found.values()) {
    const targets = await Promise.all([...links].map((link) => targetOf(parts, link)));
    const places = targets.flatMap((target) => (target ? { kind: target.kind, title: target.title } : []));
    people.push({ id, name, places, suspended: (await ledger.get('player', id))?.suspended ?? false });
  }
  return { ok: true, people: people.sort((a, b) => a.name.localeCompare(b.name)), more };
}
