// The preset nights. Each game says in its info which of them it is part of, and how loud it is.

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
  return Object.entries(NAMES).map(([id, name]) => {
    const slots = GAME_INFOS.flatMap(({ id: game, mood = 'quiet', nights = [] }) =>
      nights
        .filter(({ night, languages }) => night === id && (languages?.includes(language) ?? true))
        .map((slot, repeat) => ({ game, mood, repeat, ...slot })),
    ).sort((a, b) => a.repeat - b.repeat || Number(b.mood === 'laugh') - Number(a.mood === 'laugh'));
    // The loud take the even places and the quiet the odd ones.
    let [loud, quiet] = [0, 0];
    const games = slots
      .map((slot) => ({ ...slot, place: slot.mood === 'quiet' ? 2 * quiet++ + 1 : 2 * loud++ }))
      .sort((a, b) => a.place - b.place)
      .map(({ game, settings = {} }) => ({ game, settings }));
    return { name, games };
  });
}
