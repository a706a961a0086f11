// Names such as "Brave Otter", for a room in which nobody goes by their own.

import type { Language } from '@parlor/shared/language';
import type { Room } from '../state.ts';
import { plain, type World } from '../world.ts';

function pairs(first: string, second: string): string[] {
  return first.split(' ').flatMap((one) => second.split(' ').map((other) => `${one} ${other}`));
}

const ENGLISH = pairs(
  'Brave Bright Calm Clever Eager Gentle Happy Jolly Kind Lucky Merry Swift',
  'Badger Dolphin Falcon Fox Heron Koala Lynx Otter Owl Panda Penguin Tiger',
);

/** The animals are all masculine, so that every adjective agrees. Any other language gets the English. */
const NAMES: Partial<Record<Language, string[]>> = {
  de: pairs(
    'Mutiger Kluger Flinker Froher Sanfter Wacher Starker Heiterer Ruhiger Netter Kühner Treuer',
    'Dachs Delfin Falke Fuchs Reiher Koala Luchs Otter Igel Panda Pinguin Tiger',
  ),
  es: pairs(
    'Tejón Delfín Halcón Castor Búho Koala Lince Erizo León Panda Pingüino Tigre',
    'Valiente Listo Veloz Alegre Amable Sereno Audaz Feliz Sabio Noble Ágil Atento',
  ),
  fr: pairs(
    'Castor Dauphin Faucon Renard Héron Koala Lynx Hibou Lion Panda Manchot Tigre',
    'Vaillant Malin Rapide Joyeux Aimable Serein Hardi Sage Agile Curieux Loyal Rusé',
  ),
};

/** One that no member has, while there are any. */
export function generateName(room: Room, world: World): string {
  const names = NAMES[room.options.language] ?? ENGLISH;
  const taken = new Set(plain(room.members).map(({ name }) => name));
  const free = names.filter((name) => !taken.has(name));
  return world.random.pick(free.length > 0 ? free : names);
}
