// The preset nights. Each game says in its info which of them it is part of.

import type { NightId } from '@parlor/shared/game';
import type { Language } from '@parlor/shared/language';
import * as t from '@parlor/shared/messages/night';
import type { GameRequest } from '@parlor/shared/protocol';
import { GAME_INFOS } from '../../page/game-infos.ts';

interface NightPreset {
  name: string;
  games: GameRequest[];
}

const NAMES: Record<NightId, string> = { quick: t.quick, party: t.party, words: t.words, kids: t.kids };

/** The first is the one that a new night begins as. */
export function nightsIn(language: Language): NightPreset[] {
  const slots = GAME_INFOS.flatMap(({ id, nights = [] }) => nights.map((slot) => ({ ...slot, game: id })))
    .filter(({ languages }) => languages?.includes(language) ?? true)
    .sort((a, b) => a.place - b.place);
  return Object.entries(NAMES).map(([id, name]) => ({
    name,
    games: slots.filter(({ night }) => night === id).map(({ game, settings = {} }) => ({ game, settings })),
  }));
}
